import { maskTransport } from '@/lib/catalog/mask-transport';
import { noSuchConnection } from '@/lib/catalog/read-connection';
import type { Context } from '@/lib/operations/define';
import type { ToolRefusal } from '@/lib/policy/admission/refusals';
import { Fault } from '@/lib/policy/fault';
import type { ConnectionView } from '@/lib/view/snapshot';
import { openTransport } from '@/lib/view/stored-transport';

export function connectionOf({ view }: Context, id: string): ConnectionView {
  const connection = view.latest().connections.get(id);
  if (!connection) throw noSuchConnection(id);
  return connection;
}

/** A rule on a misspelt name would protect nothing, and look as if it did. */
export function requireKnownTool(context: Context, id: string, remoteName: string): void {
  const { tools, refusals } = connectionOf(context, id);
  if (refusals.has(remoteName) || tools.some((tool) => tool.remoteName === remoteName)) return;
  throw new Fault('not-found', `The connection ${id} has no tool named ${remoteName}.`);
}

export function describeConnection({ db, catalog }: Context, connection: ConnectionView) {
  const { id, label, enabled, paused, perAgent, offeredCount, tools, refusals } = connection;
  const transport = maskTransport(openTransport(db.cipher, connection.sealedTransport));
  const count = (reason: ToolRefusal) => [...refusals.values()].filter((each) => each === reason).length;
  return {
    id,
    label,
    enabled,
    paused,
    perAgent,
    ...catalog.state(id),
    transport,
    target: transport.type === 'stdio' ? [transport.command, ...(transport.args ?? [])].join(' ') : transport.url,
    offeredCount,
    admittedCount: tools.length,
    changedCount: count('definition-changed'),
    awaitingReviewCount: count('awaiting-review'),
    absentCount: count('allowlisted-but-absent'),
  };
}
