import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';

/** As much of an AbortSignal as a call needs. */
export interface StopSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface CallRequest {
  remoteName: string;
  arguments: JsonObject;
  /** The pin. It says which arguments a 2026-07-28 server wants repeated in headers. */
  definition: ToolDefinition;
  signal?: StopSignal;
  onProgress?(progress: number, total?: number): void;
  /** Asked right before each send. */
  stillAllowed(): boolean;
}

export type NotSentReason =
  'connection-connecting' | 'connection-down' | 'connection-needs-sign-in' | 'cancelled' | 'no-longer-allowed';

export type LostReason =
  'timeout' | 'cancelled' | 'connection-lost' | 'answer-too-large' | 'answer-unusable' | 'input-not-supported';

/**
 * How a call ended. `not-sent` provably did not run; `lost` may have.
 * `detail` is a sentence of Gatehouse's own, with none of the server's words, so it can stand outside an envelope.
 */
export type Dispatch =
  | { kind: 'result'; result: unknown }
  | { kind: 'error'; error: { code: number; message: string; data?: unknown } }
  | { kind: 'not-sent'; reason: NotSentReason; detail?: string }
  | { kind: 'lost'; reason: LostReason; detail?: string };
