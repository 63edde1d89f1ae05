import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { unmaskTransport } from '@/lib/catalog/mask-transport';
import { touchConnection } from '@/lib/catalog/touch-connection';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { defaultConnectionLimits } from '@/lib/policy/limits';
import { transportSchema } from '@/lib/policy/transport';
import { connectionKey, connectionSettings, connectionStateSchema } from './fields';

export const createConnection = defineOperation({
  route: 'POST /connections',
  summary: 'Add a server, and answer after the first attempt to connect. It is kept even if that fails',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ ...connectionKey.shape, ...connectionSettings.shape, transport: transportSchema }),
  output: connectionStateSchema,
  async run({ db, catalog, actor }, { id, label = id, enabled, paused, perAgent, transport, secrets, ...limits }) {
    const data = {
      id,
      label,
      enabled,
      paused,
      perAgent,
      transport: db.cipher.seal(JSON.stringify(unmaskTransport(transport, secrets))),
      transportVersion: randomUUID(),
      revision: randomUUID(),
      limits: JSON.stringify({ ...defaultConnectionLimits, ...limits }),
    };
    await db.transact(async (tx) => {
      const { count } = await tx.prisma.connection.createMany({ data, skipDuplicates: true });
      if (count === 0) throw new Fault('conflict', `A connection named ${id} exists already. Choose another id.`);
      await tx.prisma.upstreamSignIn.create({ data: { connectionId: id } });
      await tx.prisma.removedConnection.deleteMany({ where: { id } });
      await touchConnection(tx, id);
      await recordChange(tx, {
        actor,
        action: 'connection.created',
        subject: id,
        connectionId: id,
        summary: `Added the connection ${label}`,
        details: { type: transport.type, ...limits },
      });
    });
    return { id, ...(await catalog.settled(id)) };
  },
});
