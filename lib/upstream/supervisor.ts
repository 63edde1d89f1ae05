import { Backoff } from './backoff';
import type { Channel } from './channel';
import type { Era, Timeouts, UpstreamOptions, UpstreamState } from './contract';
import { Failure, signedInAgain, withdrawn } from './failure';
import type { Tokens } from './oauth/tokens';
import { openSession } from './open-session';
import { SessionWatch } from './session-watch';

const tailChars = 16_384;
const signInPollMs = 5000;

/** Keeps one connection up: at most one session at a time, replaced with backoff when it ends. */
export class Supervisor {
  state: UpstreamState = { status: 'connecting', since: Date.now() };
  limits: Timeouts;
  /** The session that calls may use, once its tools have been compared. */
  current: SessionWatch | undefined;
  attempt: Promise<void> | undefined;
  #tail = '';
  #era: Era | undefined;
  #closed = false;
  #retry: NodeJS.Timeout | undefined;
  #processEnded: Promise<void> | undefined;
  readonly #backoff = new Backoff();
  readonly #channels = new Set<Channel>();

  constructor(
    private readonly options: UpstreamOptions,
    private readonly tokens: Tokens | undefined,
  ) {
    this.limits = options.limits;
    this.#era = options.era;
    this.#processEnded = options.after;
  }

  /** What a call must wait for: a comparison of the tools, or the quiet replacement of a lost session. */
  get hold(): Promise<void> | undefined {
    if (this.current) return this.current.hold;
    return this.state.status === 'connected' ? this.attempt : undefined;
  }

  /** Starts at a line's start once it has been cut, so that it never opens with half a secret that no mask matches. */
  get tail(): string {
    return this.#tail.length > tailChars ? this.#tail.slice(-tailChars).replace(/^.*\n?/, '') : this.#tail;
  }

  readonly said = (text: string): void => {
    this.#tail = (this.#tail + text).slice(-tailChars - 1);
  };

  /** Connects now, unless an attempt is under way. Never rejects. */
  connect({ announce = false } = {}): Promise<void> {
    if (this.#closed || this.current) return Promise.resolve();
    clearTimeout(this.#retry);
    if (announce && this.state.status !== 'connected') this.#show('connecting');
    this.attempt ??= this.#open().then(
      (watch) => {
        this.attempt = undefined;
        this.current = watch;
        this.#show('connected');
        void watch.session.channel.ended.then((failure) => this.drop(watch, failure));
      },
      (error) => {
        this.attempt = undefined;
        // A stdio server that was replaced by an older one may not survive being asked in the remembered era.
        if (this.options.transport.type === 'stdio') this.#era = undefined;
        this.#fail(error, 0);
      },
    );
    return this.attempt;
  }

  async #open(): Promise<SessionWatch> {
    const { options, said } = this;
    const timeoutMs = () => this.limits.connectTimeoutSeconds * 1000;
    await this.#processEnded;
    if (this.#closed) throw withdrawn;
    const { transport } = options;
    const opened = (channel: Channel) => this.#track(channel);
    const session = await openSession({
      transport,
      tokens: this.tokens,
      era: this.#era,
      timeoutMs: timeoutMs(),
      said,
      opened,
    });
    let failure: unknown;
    const failed = (error: unknown) => {
      failure ??= session.channel.failure ?? error;
      this.drop(watch, failure);
    };
    const watch = new SessionWatch(session, { timeoutMs, said, failed, tools: (tools) => options.on.tools(tools) });
    await watch.start();
    failure ??= session.channel.failure;
    if (failure) {
      await session.retire();
      throw failure;
    }
    if (session.era !== this.#era) this.#tell(() => options.on.era(session.era));
    this.#era = session.era;
    return watch;
  }

  #track(channel: Channel): void {
    this.#channels.add(channel);
    void channel.ended.then(() => channel.close()).then(() => this.#channels.delete(channel));
    if (this.#closed) void channel.close();
  }

  /** Gives up a session. Only the first report of its failure counts. */
  drop(watch: SessionWatch, error: unknown): void {
    if (watch !== this.current) return;
    this.current = undefined;
    const retired = watch.session.retire();
    if (this.options.transport.type === 'stdio') this.#processEnded = retired;
    if (error instanceof Failure && error.kind === 'session-lost') void this.connect();
    else this.#fail(error, this.state.status === 'connected' ? Date.now() - this.state.since : 0);
  }

  /** One tool demands more scope, which must not cost the others. True when there is a newer session to try. */
  async seekWiderSignIn(watch: SessionWatch): Promise<boolean> {
    if (await this.tokens?.load().catch(() => false)) this.drop(watch, signedInAgain());
    if (watch !== this.current) return true;
    this.#show('connected', 'A tool needs more access than was granted.');
    return false;
  }

  #fail(error: unknown, upMs: number): void {
    if (this.#closed) return;
    if (!(error instanceof Failure)) this.options.log.error({ err: error }, 'Could not take over a connection');
    const cause =
      error instanceof Failure ? error.message : 'Gatehouse could not set this connection up; its log says why.';
    const needsSignIn = error instanceof Failure && error.kind === 'needs-sign-in';
    if (needsSignIn) this.#awaitSignIn();
    else this.#retry = setTimeout(() => void this.connect(), this.#backoff.next(upMs));
    this.#show(needsSignIn ? 'needs-sign-in' : 'down', cause);
  }

  /** The owner may sign in through another instance, which shares only the store with this one. */
  #awaitSignIn(): void {
    const poll = setInterval(async () => {
      const renewed = await this.tokens?.load().catch(() => false);
      if (renewed) void this.connect();
    }, signInPollMs);
    this.#retry = poll;
  }

  #show(status: UpstreamState['status'], error?: string): void {
    const { state } = this;
    if (this.#closed || (status === state.status && error === state.error)) return;
    this.state = { status, ...(error && { error }), since: status === state.status ? state.since : Date.now() };
    this.#tell(() => this.options.on.state(this.state));
  }

  #tell(notify: () => void): void {
    try {
      notify();
    } catch (error) {
      this.options.log.error({ err: error }, 'A listener to a connection failed');
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.state = { status: 'down', error: 'The connection was closed.', since: Date.now() };
    clearTimeout(this.#retry);
    await Promise.all([...this.#channels].map((channel) => channel.close()));
    await this.attempt;
    // A refresh under way has spent the old token, so the new one must reach the store.
    await this.tokens?.renewal?.catch(() => {});
    this.current = undefined;
  }
}
