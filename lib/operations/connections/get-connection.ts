import { secretFields } from '@/lib/catalog/mask-transport';
import { defineOperation } from '@/lib/operations/define';
import { openTransport } from '@/lib/view/stored-transport';
import { connectionOf, describeConnection } from './describe-connection';
import { connectionKey } from './fields';

export const getConnection = defineOperation({
  route: 'GET /connections/{id}',
  summary: "Read a connection's settings and status, with its credentials masked",
  permission: 'console.read',
  input: connectionKey,
  async run(context, { id }) {
    const { db, catalog } = context;
    const connection = connectionOf(context, id);
    const offer = await db.prisma.offer.findUnique({ where: { connectionId: id }, select: { listedAt: true } });
    return {
      ...describeConnection(context, connection),
      ...connection.limits,
      secrets: secretFields(openTransport(db.cipher, connection.sealedTransport)),
      signedIn: connection.signedIn,
      stderr: catalog.stderr(id),
      listedAt: offer?.listedAt.toISOString() ?? null,
    };
  },
});
