import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { pausedSetting } from '@/lib/view/settings';

export const setPaused = defineOperation({
  route: 'PUT /paused',
  summary: 'Refuse every call of every agent, or stop doing so',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ paused: z.boolean() }),
  async run({ db, actor }, { paused }) {
    await db.transact(async (tx) => {
      await pausedSetting.write(tx.prisma, paused);
      const [action, verb] = paused ? ['gateway.paused', 'Paused'] : ['gateway.resumed', 'Resumed'];
      await recordChange(tx, { actor, action, subject: 'gateway', summary: `${verb} all calls` });
      tx.announce({ topic: 'view' });
    });
    return { paused };
  },
});
