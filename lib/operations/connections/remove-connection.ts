import { recordChange } from '@/lib/audit/record-change';
import { touchConnection } from '@/lib/catalog/touch-connection';
import type { Transaction } from '@/lib/db/database';
import { forgetConnection } from '@/lib/identity/forget-connection';
import { defineOperation } from '@/lib/operations/define';
import { toolId } from '@/lib/policy/admission/tool-id';
import { screenSetting } from '@/lib/view/settings';
import { connectionKey } from './fields';

export const removeConnection = defineOperation({
  route: 'DELETE /connections/{id}',
  summary: 'Remove a connection, with its credentials, grants, rules, waivers, exemptions and reports',
  permission: 'admin.integrations.manage',
  input: connectionKey,
  output: connectionKey,
  async run({ db, actor }, { id }) {
    await db.transact(async (tx) => {
      await touchConnection(tx, id);
      const { label } = await tx.prisma.connection.delete({ where: { id } });
      await tx.prisma.removedConnection.create({ data: { id } });
      await forgetConnection(tx, id);
      await dropExemptions(tx, id);
      const summary = `Removed the connection ${label}`;
      await recordChange(tx, { actor, action: 'connection.removed', subject: id, connectionId: id, summary });
    });
    return { id };
  },
});

/** Another server that is later given this id must not find itself exempt from a screen. */
async function dropExemptions({ prisma }: Transaction, id: string): Promise<void> {
  const prefix = toolId(id, '');
  const rows = await prisma.publishedName.findMany({ where: { toolId: { startsWith: prefix } } });
  const published = new Set(rows.filter((row) => row.toolId.startsWith(prefix)).map(({ name }) => name));
  const others = (tools: string[]) =>
    tools.filter((tool) => !tool.startsWith(prefix) && !tool.startsWith(`${id}:`) && !published.has(tool));
  const before = await screenSetting.read(prisma);
  const { secrets, injection, correspondence } = before;
  const after = {
    ...before,
    secrets: { ...secrets, exemptTools: others(secrets.exemptTools) },
    injection: { ...injection, exemptTools: others(injection.exemptTools) },
    correspondence: { ...correspondence, passthroughTools: others(correspondence.passthroughTools) },
  };
  if (JSON.stringify(after) !== JSON.stringify(before)) await screenSetting.write(prisma, after);
}
