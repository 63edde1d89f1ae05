import { z } from 'zod';
import { findChanges } from '@/lib/audit/find-changes';
import { defineOperation, listOf } from '@/lib/operations/define';
import { changeFilters, defaultLimit, paging, readCursor, toPage } from './filters';
import { changeItemSchema, toChangeItem } from './items';

export const listChanges = defineOperation({
  route: 'GET /changes',
  summary: 'List logged changes, newest first',
  permission: 'console.read',
  input: z.strictObject({ ...paging, ...changeFilters }),
  output: listOf(changeItemSchema),
  async run({ db }, { limit = defaultLimit, cursor, ...filter }) {
    const changes = await findChanges(db, filter, limit + 1, cursor ? readCursor(cursor, 1)[0] : undefined);
    return toPage(changes, limit, toChangeItem, ({ seq }) => [Number(seq)]);
  },
});
