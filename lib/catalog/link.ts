import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { hideSecrets } from '@/lib/policy/admission/hide-secrets';
import { readOfferedTool } from '@/lib/policy/admission/offer';
import type { Era, UpstreamState } from '@/lib/upstream/contract';
import { openUpstream } from '@/lib/upstream/upstream';
import type { ConnectionView, ToolView } from '@/lib/view/snapshot';
import { openTransport, secretValues } from '@/lib/view/stored-transport';
import { launchable } from '@/sample-shop/launch';
import { createAgentUpstreams } from './agent-upstreams';
import { checkUpstream, type ToolCall } from './checked-upstream';
import { createOAuthStore } from './oauth-store';
import type { Occasion } from './report-history';
import { createListStore } from './store-list';

export const callbackPath = '/oauth/callback';
export const clientMetadataPath = '/oauth/client.json';

export interface LinkOptions {
  db: Database;
  publicUrl: string;
  log: Logger;
}

export type Link = ReturnType<typeof openLink>;

/** This instance's upstreams for one transport of one connection. The main one gives its offer and its status. */
export function openLink(
  { db, publicUrl, log: parentLog }: LinkOptions,
  connection: ConnectionView,
  lastClosed?: Promise<void>,
) {
  const { id, transportVersion, perAgent } = connection;
  const log = parentLog.child({ connectionId: id });
  const stored = openTransport(db.cipher, connection.sealedTransport);
  const secrets = secretValues(stored);
  // A program may hold a port, a lock or a file that its successor needs.
  const after = stored.transport.type === 'stdio' ? lastClosed : undefined;
  const storeList = createListStore(db, connection);
  const oauth = {
    store: createOAuthStore(db, connection),
    redirectUrl: publicUrl + callbackPath,
    clientMetadataUrl: publicUrl + clientMetadataPath,
    statePrefix: id,
  };
  let { limits } = connection;
  let era = (connection.era ?? undefined) as Era | undefined;
  let asked: Occasion | undefined;
  const times: { comparedAt: number; troubledSince?: number } = { comparedAt: Date.now() };

  function rememberEra(spoken: Era) {
    if (spoken === era) return;
    era = spoken;
    db.prisma.connection
      .updateMany({ where: { id, transportVersion }, data: { era } })
      .catch((err) => log.warn({ err }, 'could not store the protocol era'));
  }

  function onState({ status, error, since }: UpstreamState) {
    if (status === 'connected') times.troubledSince = undefined;
    else if (status !== 'connecting') times.troubledSince ??= since;
    log.info({ status, error }, 'connection status');
    void db.changes.emit({ topic: 'connection', id });
  }

  const open = (from: 'connection' | 'agent') =>
    checkUpstream((onListed) => {
      let connected = false;
      const on = {
        era: rememberEra,
        state(state: UpstreamState) {
          connected = state.status === 'connected';
          if (from === 'connection') onState(state);
        },
        async tools(rawTools: unknown[]) {
          const listed = rawTools.map((raw) => hideSecrets(readOfferedTool(raw), secrets));
          await storeList(listed, asked ?? { cause: connected ? 'list-changed' : 'connected' }, from);
          onListed(listed);
        },
      };
      return openUpstream({ transport: launchable(stored.transport), limits, era, oauth, after, on, log });
    });

  const { upstream: main, call: callMain } = open('connection');
  const agents = createAgentUpstreams(() => open('agent'));

  return {
    transportVersion,
    perAgent,
    main,
    agents,
    times,
    call: (tool: ToolView, agentId: string, call: ToolCall) =>
      perAgent ? agents.call(agentId, tool, call) : callMain(tool, call),
    setLimits(next: ConnectionView['limits']) {
      limits = next;
      for (const upstream of [main, ...agents.all()]) upstream.setLimits(next);
    },
    /** Lists the tools of every upstream again, or reconnects it. */
    async compare(occasion: Occasion) {
      asked = occasion;
      times.comparedAt = Date.now();
      await Promise.all([main, ...agents.all()].map((upstream) => upstream.refresh()));
      if (asked === occasion) asked = undefined;
    },
    close: () => Promise.all([main.close(), agents.close()]),
  };
}
