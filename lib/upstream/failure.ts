export type FailureKind =
  // The server provably did not take the message:
  | 'unreachable'
  | 'session-lost'
  | 'needs-sign-in'
  | 'withdrawn'
  // It may have:
  | 'unusable'
  | 'too-large'
  | 'broken'
  | 'timeout'
  | 'cancelled';

/** Why no answer came. The message is one of our own sentences: it holds no credential and none of a server's words. */
export class Failure extends Error {
  override readonly name = 'Failure';

  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly http?: { status: number; body: string },
  ) {
    super(message);
  }
}

export const withdrawn = new Failure('withdrawn', 'The request was withdrawn.');

export const lacksScope = new Failure(
  'needs-sign-in',
  'The server wants more access than was granted: sign in again to grant it.',
);

export const signedInAgain = (): Failure => new Failure('session-lost', 'The owner signed in again.');

export const tooLarge = (): Failure => new Failure('too-large', 'The server sent a message of more than 16 MiB.');

export const seconds = (ms: number): string => `${ms / 1000} second${ms === 1000 ? '' : 's'}`;

/** The first system or library code along an error's causes, such as `ECONNREFUSED`. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const isCode = 'code' in error && typeof error.code === 'string' && /^[A-Z][A-Z\d_]+$/.test(error.code);
  return isCode ? String(error.code) : errorCode(error.cause);
}
