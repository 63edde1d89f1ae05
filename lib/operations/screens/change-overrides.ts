import { noSuchConnection } from '@/lib/catalog/read-connection';
import type { Transaction } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import { type ScreenOverrides, screenOverridesSchema } from '@/lib/policy/results/screen-settings';

export const readOverrides = (stored: string | null): ScreenOverrides =>
  screenOverridesSchema.parse(JSON.parse(stored ?? '{}'));

/** The row is locked before it is read, so that two exemptions made at once both stay. */
export async function changeOverrides(
  tx: Transaction,
  id: string,
  change: (current: ScreenOverrides) => ScreenOverrides,
): Promise<ScreenOverrides> {
  const [row] = await tx.prisma.$queryRaw<{ screens: string | null }[]>`
    SELECT screens FROM "Connection" WHERE id = ${id} FOR UPDATE`;
  if (!row) throw noSuchConnection(id);
  // The view refuses every call while it cannot read a connection's settings, so nothing invalid may be stored.
  const parsed = screenOverridesSchema.safeParse(change(readOverrides(row.screens)));
  if (!parsed.success) throw new Fault('too-large', 'This connection has too many exemptions. Remove some first.');
  await tx.prisma.connection.update({ where: { id }, data: { screens: JSON.stringify(parsed.data) } });
  tx.announce({ topic: 'view' });
  return parsed.data;
}

/** Settings for the log. A pattern may spell out the very secret that it is meant to hide, so only its label goes in. */
export const loggable = ({ secrets, ...others }: ScreenOverrides) => ({
  ...others,
  secrets: secrets && { ...secrets, extraPatterns: secrets.extraPatterns?.map(({ label }) => label) },
});
