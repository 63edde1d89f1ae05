import type { Logger } from 'pino';
import type { JsonObject } from '@/lib/policy/json';
import type { ConnectionLimits } from '@/lib/policy/limits';
import type { Transport } from '@/lib/policy/transport';
import type { CallRequest, Dispatch } from './dispatch';

/** `legacy` is every protocol revision up to 2025-11-25; `modern` is 2026-07-28. */
export type Era = 'legacy' | 'modern';

export type Timeouts = Pick<ConnectionLimits, 'connectTimeoutSeconds' | 'callTimeoutSeconds'>;

export interface UpstreamState {
  status: 'connecting' | 'connected' | 'down' | 'needs-sign-in';
  /**
   * The cause, in Gatehouse's own words. It holds no credential and nothing that the server wrote.
   * Beside `connected`, it says that some tool needs a wider sign-in.
   */
  error?: string;
  since: number;
}

/** Where a connection's sign-in is kept. `exclusive` runs one piece of work at a time, across all instances. */
export interface OAuthStore {
  load(): Promise<JsonObject | undefined>;
  save(state: JsonObject): Promise<void>;
  exclusive<T>(work: () => Promise<T>): Promise<T>;
}

export interface OAuthOptions {
  store: OAuthStore;
  redirectUrl: string;
  /** Where `clientMetadata()` is served. Used only when it is an https address. */
  clientMetadataUrl?: string;
  /** A sign-in's `state` is `<statePrefix>.<random>`, so that the callback can find its connection. */
  statePrefix?: string;
}

export interface UpstreamOptions {
  transport: Transport;
  limits: Timeouts;
  era?: Era;
  /** The first attempt to connect waits for this, such as the end of the process it replaces. It must not reject. */
  after?: Promise<void>;
  oauth?: OAuthOptions;
  on: {
    state(state: UpstreamState): void;
    /** Every page of the list, unchecked. After a connect or a change, no call goes out until this resolves. */
    tools(rawTools: unknown[]): Promise<void>;
    era(era: Era): void;
  };
  log: Logger;
}

export interface Upstream {
  readonly state: UpstreamState;
  /** The end of what the server printed or said about its failures, unmasked. */
  stderr(): string;
  /** The state once the current attempt to connect, if any, has ended. */
  settled(): Promise<UpstreamState>;
  /** Lists the tools again, or reconnects now. A failure shows in `state`. */
  refresh(): Promise<void>;
  /** Never rejects. */
  call(request: CallRequest): Promise<Dispatch>;
  /** Applies from the next call or attempt on, without a restart. */
  setLimits(limits: Timeouts): void;
  beginSignIn(): Promise<URL>;
  /** Takes the callback's query, and resolves once the connection has been tried with the new token. */
  finishSignIn(params: URLSearchParams): Promise<void>;
  close(): Promise<void>;
}
