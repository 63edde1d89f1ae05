import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { authorize, type Principal } from '@/lib/policy/admission/authorize';
import type { ScreenOverrides } from '@/lib/policy/results/screen-settings';
import { screenSetting } from '@/lib/view/settings';
import { readOverrides } from './change-overrides';

/** A pattern may spell out the very secret that it is meant to hide, so only those who can edit it see it. */
function shownTo<Settings extends ScreenOverrides>(actor: Principal, settings: Settings): Settings {
  const { secrets } = settings;
  if (!secrets?.extraPatterns || authorize(actor, 'admin.settings.manage').allowed) return settings;
  const extraPatterns = secrets.extraPatterns.map(({ label }) => ({ label, pattern: '(shown to owners only)' }));
  return { ...settings, secrets: { ...secrets, extraPatterns } };
}

export const getScreenSettings = defineOperation({
  route: 'GET /screens',
  summary: "The global screen settings, and each connection's overrides.",
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db, actor }) {
    const rows = await db.prisma.connection.findMany({
      select: { id: true, label: true, screens: true },
      orderBy: { label: 'asc' },
    });
    return {
      settings: shownTo(actor, await screenSetting.read(db.prisma)),
      connections: rows.map(({ id, label, screens }) => ({
        id,
        label,
        overrides: shownTo(actor, readOverrides(screens)),
      })),
    };
  },
});
