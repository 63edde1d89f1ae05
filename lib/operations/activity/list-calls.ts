import { z } from 'zod';
import { findCalls } from '@/lib/audit/find-calls';
import { defineOperation, listOf } from '@/lib/operations/define';
import { callFilters, defaultLimit, paging, readCursor, toPage } from './filters';
import { callItemSchema, toCallItem } from './items';

export const listCalls = defineOperation({
  route: 'GET /calls',
  summary: 'List logged calls, newest first',
  permission: 'console.read',
  input: z.strictObject({ ...paging, ...callFilters }),
  output: listOf(callItemSchema),
  async run({ db, journal }, { limit = defaultLimit, cursor, ...filter }) {
    const [at, seq] = cursor ? readCursor(cursor, 2) : [];
    await journal.flush();
    const before = at === undefined || seq === undefined ? undefined : { at: new Date(at), seq };
    const calls = await findCalls(db.query, filter, limit + 1, before);
    return toPage(calls, limit, toCallItem, (call) => [call.at.getTime(), call.seq]);
  },
});
