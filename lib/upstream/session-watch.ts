import { setTimeout as sleep } from 'node:timers/promises';
import { Backoff } from './backoff';
import { Failure } from './failure';
import { listTools } from './list-tools';
import type { Session } from './session';

const heartbeatMs = 30_000;
const roundsBeforeRest = 3;

interface WatchOptions {
  timeoutMs(): number;
  tools(rawTools: unknown[]): Promise<void>;
  said(text: string): void;
  /** The session can no longer be relied on. */
  failed(error: unknown): void;
}

/** Keeps one session honest: compares its tools whenever they may have changed, and notices when it has died. */
export class SessionWatch {
  /** Present while the tools may differ from those last compared. Calls wait for it. It never rejects. */
  hold: Promise<void> | undefined;
  #stale = false;
  #checking = false;
  #listing: Promise<void> = Promise.resolve();
  #rest: NodeJS.Timeout | undefined;

  constructor(
    readonly session: Session,
    private readonly options: WatchOptions,
  ) {}

  async start(): Promise<void> {
    const { session } = this;
    // Listen first, so that no change falls between the list and the stream. Some servers open theirs only when they have news.
    await Promise.race([new Promise<void>((opened) => void this.#keepListening(opened)), sleep(500)]);
    session.onToolsChanged(() => this.#changed());
    this.#changed();
    await this.hold;
    if (session.channel.wire.type === 'stdio' || session.retired.aborted) return;
    const heartbeat = setInterval(() => void this.check(), heartbeatMs).unref();
    session.retired.addEventListener('abort', () => clearInterval(heartbeat));
  }

  /** Lists are taken one at a time, so an older one never overwrites a newer. Never rejects. */
  compare(): Promise<void> {
    const { session, options } = this;
    this.#listing = this.#listing
      .then(async () => {
        if (session.retired.aborted) return;
        const tools = await listTools(session, options.timeoutMs(), options.said);
        if (!session.retired.aborted) await options.tools(tools);
      })
      .catch(options.failed);
    return this.#listing;
  }

  #changed(): void {
    this.#stale = true;
    if (!this.#rest) this.hold ??= this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    for (let round = 0; this.#stale && round < roundsBeforeRest; round++) {
      this.#stale = false;
      await this.compare();
    }
    this.hold = undefined;
    if (!this.#stale) return;
    // A server that announces a change whenever it is listed would otherwise hold calls for ever.
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.#changed();
    }, 1000).unref();
  }

  async #keepListening(opened: () => void): Promise<void> {
    const { session } = this;
    const backoff = new Backoff();
    for (let first = true; !session.retired.aborted; first = false) {
      const since = Date.now();
      try {
        const listening = await session.listen().finally(opened);
        if (!listening) return;
        // A notice may have been missed while no stream was open.
        if (!first) this.#changed();
        await listening.ended;
      } catch {
        await this.check();
      }
      await sleep(backoff.next(Date.now() - since), undefined, { ref: false });
    }
  }

  /** Ends a session that is gone, or whose server has stopped answering altogether. */
  async check(): Promise<void> {
    const { session, options } = this;
    if (this.#checking || session.retired.aborted) return;
    this.#checking = true;
    const { received } = session.channel;
    const reply = await session.ping(options.timeoutMs());
    this.#checking = false;
    if (!(reply instanceof Failure)) return;
    const isBusy = reply.kind === 'timeout' && session.channel.received > received;
    const dislikesPing = reply.kind === 'unusable' && (reply.http?.status ?? 0) < 500;
    if (!isBusy && !dislikesPing) options.failed(reply);
  }
}
