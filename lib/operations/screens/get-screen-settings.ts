import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { screenSetting } from '@/lib/view/settings';
import { readOverrides } from './change-overrides';

export const getScreenSettings = defineOperation({
  route: 'GET /screens',
  summary: "The global screen settings, and each connection's overrides.",
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db }) {
    const rows = await db.prisma.connection.findMany({
      select: { id: true, label: true, screens: true },
      orderBy: { label: 'asc' },
    });
    return {
      settings: await screenSetting.read(db.prisma),
      connections: rows.map(({ id, label, screens }) => ({ id, label, overrides: readOverrides(screens) })),
    };
  },
});
