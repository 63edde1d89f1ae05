import { randomUUID } from 'node:crypto';
import { recordChange } from '@/lib/audit/record-change';
import { touchConnection } from '@/lib/catalog/touch-connection';
import { defineOperation } from '@/lib/operations/define';
import { connectionKey, connectionStateSchema } from './fields';

export const signOutConnection = defineOperation({
  route: 'DELETE /connections/{id}/sign-in',
  summary: "Forget a server's OAuth tokens",
  permission: 'admin.integrations.manage',
  input: connectionKey,
  output: connectionStateSchema,
  async run({ db, catalog, actor }, { id }) {
    await db.transact(async (tx) => {
      await touchConnection(tx, id);
      // A new version ends the upstreams that hold the tokens in memory, and voids approvals given for that account.
      const data = { transportVersion: randomUUID(), signIn: { update: { state: null } } };
      const { label } = await tx.prisma.connection.update({ where: { id }, data });
      const summary = `Signed out of ${label}`;
      await recordChange(tx, { actor, action: 'connection.signed-out', subject: id, connectionId: id, summary });
    });
    return { id, ...(await catalog.settled(id)) };
  },
});
