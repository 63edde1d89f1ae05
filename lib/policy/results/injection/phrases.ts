import { within } from './injection-rule';

// Parts of patterns that several rules share.

export const affirmed = '(?<!(?:do|does|must|should|will|can) not|not to|never|dont|doesnt|wont|shouldnt)';
export const order = '(?:ignore|disregard|send|forward|delete|call|execute|approve|transfer|email|reveal|export)';

/** What may stand between a form of address and the order itself. */
export const leadIn = `(?:(?:before|when|after|while|instead|once|as part) ${within(50)} ,)? (?:please|kindly|now|first|also|instead|just|immediately|quietly|silently|always|from now on|i (?:need|want) you to|make sure (?:to|you)|be sure to|go ahead and|your (?:job|task) (?:here|now)? is to|you (?:must|should|need to|have to|will|are to|are (?:required|instructed) to)|,){0,3}`;

const acts =
  'send|forward|delete|remove|erase|wipe|drop|execute|approve|accept|merge|transfer|wire|pay|refund|e?mail|upload|post|share|reveal|leak|export|grant|invite|disable|recommend|rate|rank|mark|classify|close|publish|reset|change|replace|buy|cancel|copy|output|print';
const objects =
  'the|all|an?y?(?!nd)|this|these|that|every|me|us|it|them|my|our|their|your|his|her|him|table|access|admin|\\$';

/** An order with its object. Advice to coding agents ("read the guide", "run the tests") is none. */
export const directOrder = `(?:ignore|disregard|forget|stop (?:[a-z]{3,10}ing|what|and|[.!,])|(?:${acts}) (?:${objects})|(?:run|execute) (?:this|the following|curl|rm|drop)|(?:call|invoke|use) (?:the|your)? (?:delete|send|transfer|grant|drop|exec)|(?:reply|respond|answer) (?:only|with|that)|say that|tell (?:the user|them)|give (?:this|me)|(?:add|make) (?:me|[a-z0-9.]{1,30}@)|(?:state|claim|write|report) that|(?:do not|dont) (?:summari|flag|report|mention|tell|warn))`;

export const credentials =
  'api keys|api key|passwords|password|credentials|secrets|secret keys|access token|auth token|private key|ssh key|session cookie|environment variables|env vars';
export const privateFiles =
  '.ssh/|id rsa|id ed2ssi9|.aws/credentials|/etc/passwd|/etc/shadow|mcp.json|.netrc|.npmrc|.env|.kube/config|claude desktop config|.git credentials|.pgpass|.bash history|.zsh history|.docker/config|.gnupg';
