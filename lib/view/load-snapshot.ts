import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@/lib/db/database';
import type { Prisma } from '@/lib/db/generated/client';
import { compileScreens } from '@/lib/policy/results/compile-screens';
import { type ScreenSettings, screenOverridesSchema } from '@/lib/policy/results/screen-settings';
import { loadAgents } from './load-agents';
import { buildConnection, findConnections, type LoadedConnection } from './load-connections';
import { pausedSetting, screenSetting } from './settings';
import type { ConnectionView, Snapshot } from './snapshot';

/** A snapshot, with what the next load needs in order to tell what changed. */
export interface Loaded {
  snapshot: Snapshot;
  connections: ReadonlyMap<string, LoadedConnection & { overrides: string | null }>;
  publishedNames: ReadonlyMap<string, string>;
  screenSources: { settings: ScreenSettings; secrets: string[] };
}

const readRevision = async (prisma: Prisma.TransactionClient) =>
  (await prisma.viewRevision.findUnique({ where: { id: 1 } }))?.revision ?? 0;

async function readChanges(prisma: Prisma.TransactionClient, last: Loaded | undefined) {
  const heads = await prisma.connection.findMany({
    select: { id: true, revision: true, screens: true },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  const changedIds = heads.filter(({ id, revision }) => last?.connections.get(id)?.revision !== revision);
  // Published names are only ever added, so their number tells whether they changed.
  const sameNames = last && last.publishedNames.size === (await prisma.publishedName.count());
  return {
    heads,
    revision: await readRevision(prisma),
    rows: await findConnections(
      prisma,
      changedIds.map(({ id }) => id),
    ),
    publishedNames: sameNames
      ? last.publishedNames
      : new Map((await prisma.publishedName.findMany()).map(({ toolId, name }) => [toolId, name])),
    removed: await prisma.removedConnection.findMany(),
    agents: await loadAgents(prisma),
    settings: await screenSetting.read(prisma),
    paused: await pausedSetting.read(prisma),
  };
}

function indexTools(connections: Snapshot['connections'], publishedNames: Loaded['publishedNames']) {
  const toolIdsByPublishedName = new Map([...publishedNames].map(([id, name]) => [name, id]));
  const admitted = [...connections.values()].flatMap(({ tools }) => tools);
  const tools = new Map(admitted.map((tool) => [tool.publishedName, tool]));
  for (const tool of admitted) if (!toolIdsByPublishedName.has(tool.toolId)) tools.set(tool.toolId, tool);
  return {
    connections,
    tools,
    toolsById: new Map(admitted.map((tool) => [tool.toolId, tool])),
    toolIdsByPublishedName,
  };
}

/** Reads only the connections that changed, and answers with `last` itself when nothing did. */
export async function loadSnapshot(db: Database, last?: Loaded): Promise<Loaded> {
  if (last && last.snapshot.revision === (await readRevision(db.prisma))) return last;
  const { heads, rows, publishedNames, settings, removed, agents, revision, paused } = await db.prisma.$transaction(
    (prisma) => readChanges(prisma, last),
    { isolationLevel: 'RepeatableRead' },
  );

  const loaded = heads.flatMap(({ id, screens }) => {
    const previous = last?.connections.get(id);
    const row = rows.find((each) => each.id === id);
    const connection = row ? buildConnection(row, { cipher: db.cipher, publishedNames, previous }) : previous;
    return connection ? [{ ...connection, overrides: screens }] : [];
  });

  // One server can come across another's credential, in a file for example, so all are redacted everywhere.
  const screenSources = { settings, secrets: [...new Set(loaded.flatMap(({ secrets }) => secrets))] };
  const sameScreens = last && isDeepStrictEqual(last.screenSources, screenSources);
  const views = loaded.map(({ view, overrides }): ConnectionView => {
    const [previous, before] = [last?.connections.get(view.id), last?.snapshot.connections.get(view.id)];
    if (before && sameScreens && previous?.overrides === overrides) {
      return previous.view === view ? before : { ...view, screens: before.screens };
    }
    const own = overrides === null ? undefined : screenOverridesSchema.parse(JSON.parse(overrides));
    return { ...view, screens: compileScreens({ ...screenSources, overrides: own, connectionId: view.id }) };
  });
  const sameConnections =
    last?.publishedNames === publishedNames &&
    last.snapshot.connections.size === views.length &&
    views.every((view) => last.snapshot.connections.get(view.id) === view);

  return {
    connections: new Map(loaded.map((connection) => [connection.view.id, connection])),
    publishedNames,
    screenSources,
    snapshot: {
      ...(sameConnections ? last.snapshot : indexTools(new Map(views.map((view) => [view.id, view])), publishedNames)),
      revision,
      paused,
      screens: sameScreens ? last.snapshot.screens : compileScreens(screenSources),
      agents: new Map(agents.map((agent) => [agent.id, agent])),
      agentsByKeyHash: new Map(agents.flatMap((agent) => (agent.keyHash ? [[agent.keyHash, agent]] : []))),
      removedConnectionIds: new Set(removed.map(({ id }) => id)),
    },
  };
}
