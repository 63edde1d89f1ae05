import { z } from 'zod';
import { defineOperation } from '@/lib/operations/define';
import { findKeptResult, toKeptResultItem } from './kept-result-item';

export const getWithheldResult = defineOperation({
  route: 'GET /results/{callId}',
  summary: 'Get the findings on a kept result, without its text',
  permission: 'console.read',
  input: z.strictObject({ callId: z.string() }),
  run: async (context, { callId }) => toKeptResultItem(context, await findKeptResult(context, callId)),
});
