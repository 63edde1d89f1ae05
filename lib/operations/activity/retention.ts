import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { retentionSchema, retentionSetting } from '@/lib/audit/retention';
import { defineOperation } from '@/lib/operations/define';

export const getRetention = defineOperation({
  route: 'GET /retention',
  summary: 'How long the log is kept, and the room it takes',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db }) {
    const [log] = await db.query<{ bytes: number; oldestAt: Date | null }>(
      `SELECT pg_total_relation_size('"Call"') + pg_total_relation_size('"Change"') + pg_total_relation_size('"CallBlock"') AS bytes,
         least((SELECT at FROM "Call" ORDER BY seq LIMIT 1), (SELECT at FROM "Change" ORDER BY seq LIMIT 1)) AS "oldestAt"`,
    );
    const { days } = await retentionSetting.read(db.prisma);
    return { days, logBytes: log?.bytes ?? 0, oldestAt: log?.oldestAt?.toJSON() ?? null, database: db.kind };
  },
});

export const setRetention = defineOperation({
  route: 'PUT /retention',
  summary: 'Set how many days the log is kept; older entries are removed within seconds',
  permission: 'admin.settings.manage',
  input: retentionSchema,
  output: retentionSchema,
  run: ({ db, actor }, { days }) =>
    db.transact(async (tx) => {
      const before = await retentionSetting.read(tx.prisma);
      await retentionSetting.write(tx.prisma, { days });
      await recordChange(tx, {
        actor,
        action: 'retention.changed',
        subject: 'retention',
        summary: `Changed how long the log is kept, from ${before.days} to ${days} ${days === 1 ? 'day' : 'days'}`,
        details: { before: before.days, days },
      });
      tx.announce({ topic: 'settings' });
      return { days };
    }),
});
