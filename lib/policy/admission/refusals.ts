/** Why an advertised tool is not admitted, in the order of the checks. */
export const admissionReasons = [
  'invalid-remote-tool-name',
  'duplicate-remote-tool-name',
  'not-in-operator-allowlist',
  'missing-or-invalid-input-schema',
  'awaiting-review',
  'definition-changed',
  'connection-tool-cap-reached',
] as const;

export type AdmissionReason = (typeof admissionReasons)[number];

/** Why a tool name gives an agent nothing. */
export type ToolRefusal = AdmissionReason | 'allowlisted-but-absent';

export type ConnectionRefusal = `connection-${'connecting' | 'down' | 'off' | 'removed' | 'needs-sign-in'}`;

export interface Wording {
  cause: string;
  remedy: string;
}

/** One sentence of cause and one of remedy, the same for owner and agent. */
export const refusalWording: Readonly<Record<ToolRefusal | ConnectionRefusal, Wording>> = {
  'invalid-remote-tool-name': {
    cause: 'The server gave this tool a name that is not valid.',
    remedy: 'Its maker must rename it, using up to 128 letters, digits, underscores, dots and hyphens.',
  },
  'duplicate-remote-tool-name': {
    cause: 'The server advertised this name more than once, and only the first counts.',
    remedy: 'Its maker must give each tool a name of its own.',
  },
  'not-in-operator-allowlist': {
    cause: 'The owner has not picked this tool.',
    remedy: 'An owner can turn it on in the tool picker of its connection.',
  },
  'missing-or-invalid-input-schema': {
    cause: 'The server gave no usable description of the inputs of this tool.',
    remedy: 'Its maker must publish an input schema that is a JSON Schema for an object, of at most 256 KiB.',
  },
  'awaiting-review': {
    cause: 'This tool was not on offer when the owner picked it, so nobody has reviewed it.',
    remedy: 'An owner can look at it in the tool picker and save.',
  },
  'definition-changed': {
    cause: 'The server changed this tool after the owner approved it.',
    remedy: 'An owner can review the difference under Changed tools, and accept or reject it.',
  },
  'connection-tool-cap-reached': {
    cause: 'Earlier picks already fill the number of tools that this connection may have.',
    remedy: 'An owner can turn another tool off, or raise the limit in the settings of the connection.',
  },
  'allowlisted-but-absent': {
    cause: 'The owner picked this tool, but the server does not offer it.',
    remedy: 'An owner can check the version and settings of the server, or pick the tool that replaced it.',
  },
  'connection-connecting': {
    cause: 'Gatehouse is still connecting to the server.',
    remedy: 'Try again in a few seconds.',
  },
  'connection-down': {
    cause: 'Gatehouse cannot reach the server, and keeps trying.',
    remedy: 'An owner can see the error on the page of the connection.',
  },
  'connection-off': {
    cause: 'The owner has switched this connection off.',
    remedy: 'An owner can switch it on again on the page of the connection.',
  },
  'connection-removed': {
    cause: 'The owner has removed this connection.',
    remedy: 'An owner can add the server again and pick its tools.',
  },
  'connection-needs-sign-in': {
    cause: 'The server wants someone to sign in.',
    remedy: 'An owner can sign in on the page of the connection.',
  },
};

export const writeGrantWording: Wording = {
  cause: 'These names may write but are not allowlisted, so they have no effect.',
  remedy: 'An owner can pick them, or take them off the write list.',
};
