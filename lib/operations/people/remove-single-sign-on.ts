import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { lockPeopleAs } from '@/lib/identity/people';
import { providerId, singleSignOnSetting } from '@/lib/identity/single-sign-on';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const removeSingleSignOn = defineOperation({
  route: 'DELETE /single-sign-on',
  summary: 'Turn single sign-on off. People without a password then need a reset link.',
  permission: 'admin.people.manage',
  input: z.strictObject({}),
  run: ({ db, actor }) =>
    db.transact(async (tx) => {
      await lockPeopleAs(tx, actor);
      const provider = await singleSignOnSetting.read(tx.prisma);
      if (!provider) throw new Fault('not-found', 'Single sign-on is not set up.');
      await singleSignOnSetting.write(tx.prisma, null);
      await tx.prisma.account.deleteMany({ where: { providerId } });
      const summary = `Turned single sign-on through ${provider.label} off`;
      await recordChange(tx, { actor, action: 'single-sign-on.removed', subject: provider.label, summary });
      tx.announce({ topic: 'settings' });
      return {};
    }),
});
