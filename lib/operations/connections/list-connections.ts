import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { describeConnection } from './describe-connection';

export const listConnections = defineOperation({
  route: 'GET /connections',
  summary: 'List the connections, with their status and counts',
  permission: 'console.read',
  input: z.strictObject({}),
  async run(context) {
    const { connections, paused } = context.view.latest();
    const items = [...connections.values()].map((connection) => describeConnection(context, connection));
    return { items, nextCursor: null, allPaused: paused };
  },
});
