import { LRUCache } from 'lru-cache';
import type { Prisma } from '@/lib/db/generated/client';
import { admit } from '@/lib/policy/admission/admit';
import { foldedPrefix, publishedNames } from '@/lib/policy/admission/published-name';
import { type Report, toReport } from '@/lib/policy/admission/report';
import { Fault } from '@/lib/policy/fault';
import { findConnectionRow, type StoredConnection, toStoredConnection } from '@/lib/view/stored-connection';

type Client = Prisma.TransactionClient;

export const noSuchConnection = (id: string) => new Fault('not-found', `There is no connection named ${id}.`);

export async function readConnection(prisma: Client, id: string) {
  const row = await findConnectionRow(prisma, id);
  if (!row) throw noSuchConnection(id);
  return { row, connection: toStoredConnection(row) };
}

/** The names already given out that could bear on this connection's, and the name each of its tools has or would get. */
export async function readNames(prisma: Client, { id, offer }: StoredConnection) {
  const rows = await prisma.publishedName.findMany({ where: { folded: { startsWith: foldedPrefix(id) } } });
  const published = new Map(rows.map(({ toolId, name }) => [toolId, name]));
  const remoteNames = offer.map(({ definition }) => definition.name);
  return { published, names: publishedNames(id, remoteNames, published) };
}

// By revision, which every change of offer, grants or limits replaces. An open picker asks again at each live update.
const recent = new LRUCache<string, StoredConnection>({ max: 4, ttl: 60_000, ttlAutopurge: true });

/** A connection as it stands, with its one admission pass. The answer is shared, so it must not be changed. */
export async function readAdmission(prisma: Client, id: string) {
  const row = await prisma.connection.findUnique({
    where: { id },
    select: { revision: true, offer: { select: { listedAt: true } } },
  });
  if (!row) throw noSuchConnection(id);
  const connection = recent.get(row.revision) ?? (await readConnection(prisma, id)).connection;
  recent.set(row.revision, connection);
  const { names } = await readNames(prisma, connection);
  return { connection, names, admission: admit(connection), listedAt: row.offer?.listedAt.toISOString() ?? null };
}

export async function readReport(prisma: Client, id: string): Promise<Report> {
  const { connection, admission, names } = await readAdmission(prisma, id);
  return toReport(connection, admission, names);
}
