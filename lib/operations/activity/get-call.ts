import { z } from 'zod';
import type { LoggedCall } from '@/lib/audit/find-calls';
import { storable } from '@/lib/audit/line';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { toCallItem } from './items';

export interface TimelineEvent {
  at: string;
  event: 'received' | 'card-opened' | 'approved' | 'declined' | 'finished';
  by?: string | null;
  note?: string | null;
}

export const getCall = defineOperation({
  route: 'GET /calls/{id}',
  summary: 'One logged call, with its card and its timeline',
  permission: 'console.read',
  input: z.strictObject({ id: z.string().max(100) }),
  async run({ db, journal }, { id }) {
    await journal.flush();
    const [call] = await db.query<LoggedCall>('SELECT * FROM "Call" WHERE id = $1', [storable(id)]);
    if (!call) {
      throw new Fault(
        'not-found',
        'No logged call has this id. It may still be running, or retention may have removed it.',
      );
    }
    const approval = call.approvalId
      ? await db.prisma.approval.findUnique({
          where: { id: call.approvalId },
          select: {
            id: true,
            status: true,
            createdAt: true,
            decidedAt: true,
            decidedBy: true,
            note: true,
            callId: true,
          },
        })
      : null;
    const kept = await db.prisma.keptResult.findUnique({ where: { callId: call.id }, select: { state: true } });

    const timeline: TimelineEvent[] = [{ at: call.at.toJSON(), event: 'received', by: call.agentName }];
    if (approval) timeline.push({ at: approval.createdAt.toJSON(), event: 'card-opened' });
    if (approval?.decidedAt) {
      const event = approval.status === 'declined' ? 'declined' : 'approved';
      timeline.push({ at: approval.decidedAt.toJSON(), event, by: approval.decidedBy, note: approval.note });
    }
    if (call.durationMs !== null) {
      timeline.push({ at: new Date(call.at.getTime() + Math.ceil(call.durationMs)).toJSON(), event: 'finished' });
    }
    return {
      ...toCallItem(call),
      /** `callId` is the call that ran on this card, which may be a later one. */
      approval: approval && { id: approval.id, status: approval.status, callId: approval.callId },
      keptResult: kept?.state ?? null,
      timeline: timeline.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    };
  },
});
