import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { connectionIdSchema } from '@/lib/policy/admission/tool-id';
import { screenOverridesSchema } from '@/lib/policy/results/screen-settings';
import { changeOverrides, loggable } from './change-overrides';

export const saveScreenOverrides = defineOperation({
  route: 'PUT /connections/{id}/screens',
  summary: "Replace a connection's own screen settings. What is left out follows the global ones.",
  permission: 'admin.integrations.manage',
  input: screenOverridesSchema.extend({ id: connectionIdSchema }),
  run: ({ db, actor }, { id, ...overrides }) =>
    db.transact(async (tx) => {
      const saved = await changeOverrides(tx, id, () => overrides);
      await recordChange(tx, {
        actor,
        action: 'screens.changed',
        subject: id,
        summary: `Changed the screen settings of ${id}`,
        connectionId: id,
        details: loggable(saved),
      });
      return saved;
    }),
});
