import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { screenSettingsSchema } from '@/lib/policy/results/screen-settings';
import { screenSetting } from '@/lib/view/settings';
import { loggable } from './change-overrides';

export const saveScreenSettings = defineOperation({
  route: 'PUT /screens',
  summary: 'Replace the global screen settings. What is left out returns to its default.',
  permission: 'admin.settings.manage',
  input: screenSettingsSchema,
  async run({ db, actor }, settings) {
    await db.transact(async (tx) => {
      await screenSetting.write(tx.prisma, settings);
      await recordChange(tx, {
        actor,
        action: 'screens.changed',
        subject: 'screens',
        summary: 'Changed the screen settings',
        details: loggable(settings),
      });
      tx.announce({ topic: 'view' });
    });
    return settings;
  },
});
