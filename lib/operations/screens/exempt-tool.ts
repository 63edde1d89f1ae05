import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { defineOperation } from '@/lib/operations/define';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import { Fault } from '@/lib/policy/fault';
import { exemptTools, withExemptTools } from '@/lib/policy/results/exemptions';
import { screenNames } from '@/lib/policy/results/finding';
import { changeOverrides } from './change-overrides';

export const exemptTool = defineOperation({
  route: 'POST /screens/exemptions',
  summary: "Exempt one tool from one screen, in its connection's own settings.",
  permission: 'admin.integrations.manage',
  input: z.strictObject({ toolId: z.string(), screen: z.enum(screenNames) }),
  async run({ db, actor }, { toolId, screen }) {
    const tool = parseToolId(toolId);
    if (!tool) throw new Fault('invalid-input', 'toolId: expected an id such as mcp__shop__list_orders');
    const { connectionId, remoteName } = tool;
    return db.transact(async (tx) => {
      const saved = await changeOverrides(tx, connectionId, (current) =>
        withExemptTools(current, screen, [...new Set([...exemptTools(current, screen), remoteName])]),
      );
      await recordChange(tx, {
        actor,
        action: 'screens.exempted',
        subject: toolId,
        summary: `Exempted ${toolId} from the ${screen} screen`,
        connectionId,
      });
      return saved;
    });
  },
});
