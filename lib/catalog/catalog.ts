import { stripVTControlCharacters } from 'node:util';
import { recordChange } from '@/lib/audit/record-change';
import { authorize, connectionEntity, type Principal } from '@/lib/policy/admission/authorize';
import { Fault } from '@/lib/policy/fault';
import { redactText } from '@/lib/policy/results/redact';
import { cleanText } from '@/lib/policy/text';
import type { UpstreamState } from '@/lib/upstream/contract';
import type { Dispatch } from '@/lib/upstream/dispatch';
import type { Snapshot, ToolView } from '@/lib/view/snapshot';
import type { View } from '@/lib/view/view';
import type { ToolCall } from './checked-upstream';
import { type Link, type LinkOptions, openLink } from './link';
import { noSuchConnection } from './read-connection';
import { tendLink } from './tend-link';

export type ConnectionStatus = UpstreamState['status'] | 'off';

export interface ConnectionState {
  status: ConnectionStatus;
  error?: string;
  since?: string;
}

/** This instance's upstreams. They follow the view, so a change made on any instance starts or stops them. */
export interface Catalog {
  status(connectionId: string): ConnectionStatus;
  state(connectionId: string): ConnectionState;
  /** The state once the current attempt to connect has ended. */
  settled(connectionId: string): Promise<ConnectionState>;
  /** The end of what the server printed, with secrets masked. */
  stderr(connectionId: string): string;
  dispatch(tool: ToolView, agentId: string, call: ToolCall): Promise<Dispatch>;
  refresh(connectionId: string, actor: Principal): Promise<void>;
  beginSignIn(connectionId: string): Promise<URL>;
  finishSignIn(params: URLSearchParams, actor: Principal): Promise<{ connectionId: string }>;
  /** Does what has fallen due by `now`. A timer calls it. */
  tend(now: number): Promise<void>;
  close(): Promise<void>;
}

const tendEveryMs = 30_000;

export async function openCatalog(options: LinkOptions & { view: View }): Promise<Catalog> {
  const { db, view, log } = options;
  const links = new Map<string, Link>();
  const closing = new Map<string, Promise<void>>();

  function stop(id: string, link: Link) {
    links.delete(id);
    const stopped = link.close().catch((err) => log.warn({ err, connectionId: id }, 'could not stop an upstream'));
    const closed = Promise.all([closing.get(id), stopped]).then(() => {
      if (closing.get(id) === closed) closing.delete(id);
    });
    closing.set(id, closed);
  }

  function follow({ connections }: Snapshot) {
    for (const [id, link] of links) {
      const wanted = connections.get(id);
      const same = wanted?.transportVersion === link.transportVersion && wanted.perAgent === link.perAgent;
      if (same && wanted.enabled) link.setLimits(wanted.limits);
      else stop(id, link);
    }
    for (const [id, connection] of connections) {
      if (connection.enabled && !links.has(id)) links.set(id, openLink(options, connection, closing.get(id)));
    }
  }

  function linkOf(id: string): Link {
    const link = links.get(id);
    if (link) return link;
    if (!view.latest().connections.has(id)) throw noSuchConnection(id);
    throw new Fault('conflict', `The connection ${id} is switched off. Switch it on first.`);
  }

  const mask = (text: string) => redactText(text, view.latest().screens);

  function state(id: string): ConnectionState {
    const upstream = links.get(id)?.main;
    if (!upstream) return { status: 'off' };
    const { status, error, since } = upstream.state;
    return { status, ...(error && { error: mask(error) }), since: new Date(since).toISOString() };
  }

  async function tend(now: number) {
    const tending = [...links].map(([id, link]) =>
      tendLink(db, view.latest(), id, link, now).catch((err) => log.warn({ err, connectionId: id }, 'upkeep failed')),
    );
    await Promise.all(tending);
  }

  follow(view.latest());
  const unsubscribe = view.subscribe(follow);
  const timer = setInterval(() => tend(Date.now()), tendEveryMs).unref();

  return {
    state,
    tend,
    status: (id) => links.get(id)?.main.state.status ?? 'off',
    async settled(id) {
      await links.get(id)?.main.settled();
      return state(id);
    },
    // Masked before and after: dropping invisible characters can join the halves of a secret.
    stderr: (id) => mask(cleanText(stripVTControlCharacters(mask(links.get(id)?.main.stderr() ?? '')))),
    dispatch: (tool, agentId, call) =>
      links.get(tool.connectionId)?.call(tool, agentId, call) ??
      Promise.resolve({ kind: 'not-sent', reason: 'no-longer-allowed' }),
    refresh: async (id, actor) => linkOf(id).compare({ cause: 'requested', actor }),
    beginSignIn: async (id) => linkOf(id).main.beginSignIn(),
    async finishSignIn(params, actor) {
      const [connectionId = ''] = (params.get('state') ?? '').split('.');
      if (!authorize(actor, 'admin.integrations.manage', connectionEntity(connectionId)).allowed) {
        throw new Fault('forbidden', 'Only an owner can sign Gatehouse in to a server.');
      }
      const link = links.get(connectionId);
      if (!link) throw new Fault('invalid-input', 'This sign-in belongs to no connection that is on. Start it again.');
      await link.main.finishSignIn(params);
      const entry = { actor, action: 'connection.signed-in', subject: connectionId, connectionId };
      await db.transact((tx) => recordChange(tx, { ...entry, summary: `Signed in to ${connectionId}` }));
      return { connectionId };
    },
    async close() {
      unsubscribe();
      clearInterval(timer);
      for (const [id, link] of links) stop(id, link);
      await Promise.all(closing.values());
    },
  };
}
