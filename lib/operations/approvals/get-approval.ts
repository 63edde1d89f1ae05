import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { approvalItemSchema, findVisibleApproval, toApprovalItem } from './approval-item';

export const getApproval = defineOperation({
  route: 'GET /approvals/{id}',
  summary: 'Get a card, and what came of it',
  permission: 'approvals.read',
  input: z.strictObject({ id: z.string() }),
  output: approvalItemSchema,
  run: async (context, { id }) => toApprovalItem(context, await findVisibleApproval(context, id)),
});
