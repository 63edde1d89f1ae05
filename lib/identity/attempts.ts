import type { Database } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import { hashKey } from './keys';

const windowMs = 5 * 60_000;

/** At most `max` tries in five minutes, among all who share `key`. */
export interface Allowance {
  key: string;
  max: number;
}

/**
 * Counts a try against each allowance in turn, and refuses past any. It counts before the try is made, so parallel
 * guesses cannot slip through together. Returns the way to give the try back, once it has proved honest.
 */
export async function countAttempt({ prisma }: Database, allowances: Allowance[], now = Date.now()) {
  await prisma.attempt.deleteMany({ where: { resetsAt: { lte: new Date(now) } } });
  const counted = allowances.map(({ key, max }) => ({ key: hashKey(key), max }));
  for (const { key, max } of counted) {
    const { count, resetsAt } = await prisma.attempt.upsert({
      where: { key },
      create: { key, count: 1, resetsAt: new Date(now + windowMs) },
      update: { count: { increment: 1 } },
    });
    if (count > max) {
      const minutes = Math.ceil((resetsAt.getTime() - now) / 60_000);
      throw new Fault('rate-limited', `Too many attempts. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`);
    }
  }
  return async () => {
    const where = { key: { in: counted.map(({ key }) => key) } };
    await prisma.attempt.updateMany({ where, data: { count: { decrement: 1 } } });
  };
}
