import type { Transaction } from '@/lib/db/database';
import type { Grant } from '@/lib/policy/admission/grant';
import type { OfferedTool } from '@/lib/policy/admission/offer';
import { foldName } from '@/lib/policy/admission/published-name';
import { toolId } from '@/lib/policy/admission/tool-id';
import type { ConnectionRow, StoredConnection } from '@/lib/view/stored-connection';
import { readNames } from './read-connection';

/** Answers whether the tools differ from the stored ones. */
export async function storeOffer({ prisma }: Transaction, row: ConnectionRow, offer: OfferedTool[]): Promise<boolean> {
  const [connectionId, tools, listedAt] = [row.id, JSON.stringify(offer), new Date()];
  const changed = tools !== row.offer?.tools;
  if (!row.offer) await prisma.offer.createMany({ data: { connectionId, tools, listedAt } });
  else await prisma.offer.updateMany({ where: { connectionId }, data: changed ? { tools, listedAt } : { listedAt } });
  return changed;
}

const sameGrant = (a: Grant, b: Grant | undefined) =>
  Object.entries(a).every(([key, value]) => b?.[key as keyof Grant] === value);

/** Rewrites the grants that differ, in two statements, and answers whether there were any. */
export async function storeGrants(
  { prisma }: Transaction,
  before: StoredConnection,
  grants: Grant[],
): Promise<boolean> {
  const connectionId = before.id;
  const outdated = before.grants.filter((grant, position) => !sameGrant(grant, grants[position]));
  const data = grants.flatMap((grant, position) => {
    if (sameGrant(grant, before.grants[position])) return [];
    const [pin, drift] = [grant.pin, grant.drift].map((tool) => tool && JSON.stringify(tool));
    return [{ ...grant, connectionId, position, pin, drift }];
  });
  if (outdated.length === 0 && data.length === 0) return false;
  await prisma.grant.deleteMany({
    where: { connectionId, remoteName: { in: outdated.map((each) => each.remoteName) } },
  });
  await prisma.grant.createMany({ data });
  return true;
}

/** Publishes a name for each pinned tool that has none yet. */
export async function storeNames({ prisma }: Transaction, connection: StoredConnection): Promise<Map<string, string>> {
  const unnamed = ({ published, names }: Awaited<ReturnType<typeof readNames>>) =>
    connection.grants.flatMap(({ remoteName, pin }) => {
      const [id, name] = [toolId(connection.id, remoteName), names.get(remoteName)];
      return pin && name && !published.has(id) ? [{ toolId: id, name, folded: foldName(name) }] : [];
    });
  const known = await readNames(prisma, connection);
  if (unnamed(known).length === 0) return known.names;

  // Names of different connections can collide too, so they are given out under one lock.
  await prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('gatehouse.names'))`;
  const current = await readNames(prisma, connection);
  await prisma.publishedName.createMany({ data: unnamed(current) });
  return current.names;
}
