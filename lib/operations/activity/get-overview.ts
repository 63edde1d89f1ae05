import { z } from 'zod';
import { lastSteps, readOverview } from '@/lib/audit/overview';
import { defineOperation } from '@/lib/operations/define';
import { dayMs, hourMs } from '@/lib/policy/durations';

const ranges = {
  '24h': { stepMs: hourMs, count: 24 },
  '7d': { stepMs: 6 * hourMs, count: 28 },
  '30d': { stepMs: dayMs, count: 30 },
};

export const getOverview = defineOperation({
  route: 'GET /overview',
  summary: 'Calls over time by outcome, the busiest tools, and latency',
  permission: 'console.read',
  input: z.strictObject({
    range: z.enum(['24h', '7d', '30d']).default('24h'),
    utcOffsetMinutes: z.coerce.number<number | string>().min(-840).max(840).default(0),
  }),
  async run({ db, journal }, { range, utcOffsetMinutes }) {
    const { stepMs, count } = ranges[range];
    await journal.flush();
    return { range, stepMs, ...(await readOverview(db.query, lastSteps(Date.now(), stepMs, count, utcOffsetMinutes))) };
  },
});
