import type { Transaction } from '@/lib/db/database';

const scoped = ['Agent', 'Person', 'AdminToken', 'Invitation'];

/** Drops a removed connection from every scope, so that a later one with the same id inherits nothing. */
export async function forgetConnection(tx: Transaction, connectionId: string): Promise<void> {
  for (const table of scoped) {
    await tx.prisma.$executeRawUnsafe(
      `UPDATE "${table}" SET "connectionIds" = ("connectionIds"::jsonb - $1::text)::text
       WHERE jsonb_exists("connectionIds"::jsonb, $1::text)`,
      connectionId,
    );
  }
  tx.announce({ topic: 'view' });
}
