import type { Client } from '@modelcontextprotocol/client';
import type { JsonObject } from '@/lib/policy/json';
import type { Channel, Reply, SendOptions } from './channel';
import type { Era } from './contract';
import { modernHeaders, modernMeta } from './protocol';
import type { Listening } from './wire';

/** A channel after its handshake. Requests go straight to the channel: the SDK's path would validate whole results. */
export class Session {
  readonly era: Era;
  /** Whether the server wants parts of each message repeated in HTTP headers. */
  readonly mirrorsHeaders: boolean;
  readonly #client: Client;
  readonly #retired = new AbortController();
  // Clear of the few ids that the SDK's handshake uses.
  #nextId = 100;

  constructor(
    readonly channel: Channel,
    client: Client,
  ) {
    this.#client = client;
    this.era = client.getProtocolEra() ?? 'legacy';
    this.mirrorsHeaders = this.era === 'modern' && channel.wire.type === 'http';
    void channel.ended.then(() => client.close());
  }

  /** Aborted once the session takes no new work. */
  get retired(): AbortSignal {
    return this.#retired.signal;
  }

  request(method: string, params: JsonObject, options: SendOptions): Promise<Reply> {
    const id = this.#nextId++;
    const meta = this.era === 'modern' ? modernMeta : undefined;
    params._meta = options.onProgress ? { ...meta, progressToken: id } : meta;
    // With mirrored headers, closing the request's stream is the cancellation.
    if (this.mirrorsHeaders) options.headers = modernHeaders(method).concat(options.headers ?? []);
    else options.onAbandon = () => this.#cancel(id, meta);
    return this.channel.send({ jsonrpc: '2.0', id, method, params }, options);
  }

  #cancel(requestId: number, _meta: JsonObject | undefined): void {
    const notice = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId, _meta } };
    void this.channel.send(notice, { timeoutMs: 10_000 });
  }

  /** The cheapest request of the era. Any answer, even an error, shows that the server is there. */
  ping(timeoutMs: number): Promise<Reply> {
    return this.request(this.era === 'modern' ? 'server/discover' : 'ping', {}, { timeoutMs });
  }

  onToolsChanged(changed: () => void): void {
    const toSdk = this.channel.onMessage;
    this.channel.onMessage = (message) =>
      message.method === 'notifications/tools/list_changed' ? changed() : toSdk?.(message);
  }

  /** Opens the stream that carries `list_changed`. Undefined when there is none, or none is needed. */
  async listen(): Promise<Listening | undefined> {
    if (this.era === 'legacy') return this.channel.wire.listen?.();
    if (!this.#client.getServerCapabilities()?.tools?.listChanged) return undefined;
    const { closed } = await this.#client.listen({ toolsListChanged: true }, { signal: this.retired });
    return { ended: closed };
  }

  /** Closes once the calls under way have their answers. Each HTTP request has a fate of its own to report. */
  async retire(): Promise<void> {
    this.#retired.abort();
    if (this.channel.wire.type === 'http') await this.channel.idle();
    await this.channel.close();
  }
}
