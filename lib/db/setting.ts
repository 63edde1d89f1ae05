import type { z } from 'zod';
import type { Prisma } from './generated/client';

type Client = Pick<Prisma.TransactionClient, 'setting'>;

/** One row of the Setting table, with its shape and the value that stands while there is no row. */
export function defineSetting<T>(key: string, schema: z.ZodType<T>, fallback: T) {
  return {
    async read(prisma: Client): Promise<T> {
      const row = await prisma.setting.findUnique({ where: { key } });
      return row ? schema.parse(JSON.parse(row.value)) : fallback;
    },
    async write(prisma: Client, setting: T): Promise<void> {
      const value = JSON.stringify(setting);
      await prisma.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    },
  };
}
