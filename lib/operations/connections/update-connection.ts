import { randomUUID } from 'node:crypto';
import { recordChange } from '@/lib/audit/record-change';
import { maskTransport, unmaskTransport } from '@/lib/catalog/mask-transport';
import { reconcile } from '@/lib/catalog/reconcile';
import { lockConnection, touchConnection } from '@/lib/catalog/touch-connection';
import { defineOperation } from '@/lib/operations/define';
import { canonicalJson } from '@/lib/policy/admission/canonical-json';
import type { Transport } from '@/lib/policy/transport';
import { openTransport } from '@/lib/view/stored-transport';
import { connectionKey, connectionSettings, connectionStateSchema } from './fields';

/** Tokens are issued for one address and one client. */
const audience = (transport: Transport) =>
  transport.type === 'stdio' ? '' : canonicalJson([transport.url, transport.oauth]);

export const updateConnection = defineOperation({
  route: 'PATCH /connections/{id}',
  summary: 'Change, switch off or pause a connection. If that reconnects it, the answer waits for the attempt',
  permission: 'admin.integrations.manage',
  input: connectionKey.extend(connectionSettings.shape),
  output: connectionStateSchema,
  async run({ db, catalog, actor }, { id, transport: typed, secrets, ...settings }) {
    const { label, enabled, paused, perAgent, ...limits } = settings;
    const reconnects = await db.transact(async (tx) => {
      await lockConnection(tx, id);
      const row = await tx.prisma.connection.findUniqueOrThrow({ where: { id } });
      const before = openTransport(db.cipher, row.transport);
      const after = typed || secrets ? unmaskTransport(typed ?? maskTransport(before), secrets, before) : before;
      const moved = canonicalJson(after.transport) !== canonicalJson(before.transport);
      await tx.prisma.connection.update({
        where: { id },
        data: {
          label,
          enabled,
          paused,
          perAgent,
          limits: JSON.stringify({ ...JSON.parse(row.limits), ...limits }),
          transport: db.cipher.seal(JSON.stringify(after)),
          ...(moved && { transportVersion: randomUUID(), era: null }),
        },
      });
      if (audience(after.transport) !== audience(before.transport)) {
        await tx.prisma.upstreamSignIn.update({ where: { connectionId: id }, data: { state: null } });
      }
      if (label || limits.maxTools || limits.maxDescriptionChars) {
        await reconcile(tx, id, { cause: 'settings-changed', actor });
      }
      await touchConnection(tx, id);
      const details = { ...settings, ...(moved && { transport: 'changed' }), ...(secrets && { secrets }) };
      await recordChange(tx, {
        actor,
        action: 'connection.changed',
        subject: id,
        connectionId: id,
        summary: `${verbFor(details)} the connection ${label ?? row.label}`,
        details,
      });
      return moved || (enabled && !row.enabled) || (perAgent ?? row.perAgent) !== row.perAgent;
    });
    return { id, ...(reconnects ? await catalog.settled(id) : catalog.state(id)) };
  },
});

function verbFor({ enabled, paused, ...others }: { enabled?: boolean; paused?: boolean }): string {
  if (Object.keys(others).length > 0 || (enabled === undefined) === (paused === undefined)) return 'Changed';
  if (enabled === undefined) return paused ? 'Paused' : 'Resumed';
  return enabled ? 'Switched on' : 'Switched off';
}
