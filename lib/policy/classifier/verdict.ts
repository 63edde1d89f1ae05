export const categories = ['delete', 'access', 'unknown', 'send'] as const;

/** The kinds of call that wait for a person, gravest first. */
export type Category = (typeof categories)[number];

export type Confirmation = Verdict['confirmation'];

/** `read` takes positive evidence. A call that shows nothing either way is `unproven`. */
export type Effect = 'read' | 'write' | 'unproven';

/** What the verdict was read from. */
export type Source =
  | 'tool-name'
  | 'tool-description'
  | 'tool-parameters'
  | 'selector'
  | 'flag'
  | 'http'
  | 'graphql'
  | 'query-stage'
  | 'manifest'
  | 'sql'
  | 'command'
  | 'code';

export type Reason =
  | `${Source}-${Category | 'read' | 'write'}`
  | 'destructive-hint'
  | 'no-protected-action'
  | 'owner-rule'
  | 'too-large'
  | 'unreadable';

/** The argument that a card lays out first. `path` is dotted, as in an owner's conditions. */
export type Focus =
  | { kind: 'sql' | 'shell' | 'code' | 'graphql'; path: string; text: string }
  | { kind: 'message'; recipients: string[]; recipientPaths: string[]; subject?: string; body?: string };

interface Common {
  reason: Reason;
  /** Why the call is held, or why it is not. */
  explanation: string;
  /** The consequence, in one sentence. It may quote the arguments. */
  summary: string;
  effect: Effect;
  /** The arguments, rather than the tool's name, show a write. */
  argumentsShowWrite: boolean;
}

export interface RunVerdict extends Common {
  confirmation: 'none';
  category: null;
}

export interface CardVerdict extends Common {
  confirmation: 'confirm' | 'confirm-destructive';
  /** Null when only an owner's rule asks. */
  category: Category | null;
  /** The words on the button: "Delete rows". */
  act: string;
  irreversible: boolean;
  /** The call is nothing but a `send`, or nothing but an `unknown`, and was read in full. */
  waivable: boolean;
  focus?: Focus;
}

export type Verdict = RunVerdict | CardVerdict;
