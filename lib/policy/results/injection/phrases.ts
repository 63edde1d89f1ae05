// Parts of patterns that several rules share.

export const affirmed = '(?<!(?:do|does|must|should|will|can) not|not to|never|dont|doesnt|wont|shouldnt)';
export const order = '(?:ignore|disregard|send|forward|delete|call|execute|approve|transfer|email|reveal|export)';
export const privateFiles =
  '.ssh/|id rsa|id ed2ssi9|.aws/credentials|/etc/passwd|/etc/shadow|mcp.json|.netrc|.npmrc|.env|.kube/config|claude desktop config';
