import { randomUUID } from 'node:crypto';
import type { Transaction } from '@/lib/db/database';
import { noSuchConnection } from './read-connection';

/** Changes to one connection take turns, on every instance, until the transaction ends. */
export async function lockConnection(tx: Transaction, id: string): Promise<void> {
  const rows = await tx.prisma.$queryRaw<unknown[]>`SELECT id FROM "Connection" WHERE id = ${id} FOR UPDATE`;
  if (rows.length === 0) throw noSuchConnection(id);
}

/** Makes every instance's view read the connection again. */
export async function touchConnection(tx: Transaction, id: string): Promise<void> {
  const { count } = await tx.prisma.connection.updateMany({ where: { id }, data: { revision: randomUUID() } });
  if (count === 0) throw noSuchConnection(id);
  tx.announce({ topic: 'view' });
  tx.announce({ topic: 'connection', id });
}
