import { z } from 'zod';
import { lockConnection, touchConnection } from '@/lib/catalog/touch-connection';
import { addAgent } from '@/lib/identity/agents';
import { createConnection } from '@/lib/operations/connections/create-connection';
import { saveGrants } from '@/lib/operations/connections/save-grants';
import { updateConnection } from '@/lib/operations/connections/update-connection';
import { type Context, defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { storedScope } from '@/lib/view/principals';
import { openTransport } from '@/lib/view/stored-transport';
import { isSampleShop, sampleShopTransport } from '@/sample-shop/launch';

const id = 'sample-shop';
const readOnlyToolNames = ['list_tickets', 'get_ticket', 'list_outbox'];
const allowedToolNames = ['execute_sql', 'send_email', ...readOnlyToolNames];

async function connectShop(context: Context): Promise<void> {
  const { db, catalog } = context;
  await createConnection.run(context, { id, label: 'Sample shop', transport: sampleShopTransport }).catch((error) => {
    if (!(error instanceof Fault && error.code === 'conflict')) throw error;
  });
  const connection = await db.prisma.connection.findUniqueOrThrow({ where: { id } });
  if (!isSampleShop(openTransport(db.cipher, connection.transport).transport)) {
    throw new Fault('conflict', `Another server has the id ${id}. Remove that connection to add the sample shop.`);
  }
  if (!connection.enabled) await updateConnection.run(context, { id, enabled: true });
  // Another click may have added it a moment ago, and this instance may not have started it yet.
  await db.transact((tx) => touchConnection(tx, id));
  const { status, error } = await catalog.settled(id);
  if (status !== 'connected') throw new Fault('unavailable', `The sample shop did not start. ${error ?? ''}`.trim());
}

export const addSampleShop = defineOperation({
  route: 'POST /sample-shop',
  summary: 'Add the sample shop with its tools picked, and an agent for it alone. What exists already is kept',
  permission: 'admin.integrations.manage',
  input: z.strictObject({}),
  output: z.object({ connectionId: z.string(), agentId: z.string() }),
  async run(context) {
    const { db, actor } = context;
    await connectShop(context);
    if ((await db.prisma.grant.count({ where: { connectionId: id } })) === 0) {
      await saveGrants.run(context, { id, allowedToolNames, readOnlyToolNames });
    }
    return db.transact(async (tx) => {
      await lockConnection(tx, id);
      const where = {
        holderId: actor.id,
        connectionIds: storedScope.write([id]),
        name: 'Sample agent',
        revokedAt: null,
      };
      const agent =
        (await tx.prisma.agent.findFirst({ where })) ??
        (await addAgent(tx, actor, { name: where.name, connectionIds: [id] }));
      return { connectionId: id, agentId: agent.id };
    });
  },
});
