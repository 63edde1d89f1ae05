/** One server as a config spells it, before it is understood. */
export interface Entry {
  name?: string;
  fields: unknown;
  /** Where it starts in the text. */
  offset?: number;
  /** Another way to reach the same server as the entry before it. */
  alternative?: boolean;
  /** Why it cannot be imported, when that is known already. */
  fault?: string;
}

/** Says why a text, or one entry of it, cannot be read. The message quotes no value, since any may be a credential. */
export class ConfigError extends Error {
  constructor(
    message: string,
    readonly offset?: number,
  ) {
    super(message);
  }
}
