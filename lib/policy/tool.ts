import type { JsonObject } from './json';

/** What a server says of its own tool. It is a claim, never a fact. */
export interface Hints {
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

/** A tool as a server advertised it. Treated as immutable, so work on it can be cached by identity. */
export interface ToolDefinition {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonObject;
  annotations?: Hints;
}
