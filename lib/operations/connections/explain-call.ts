import { z } from 'zod';
import { findOfferedTool } from '@/lib/catalog/offered-tool';
import { usesToday } from '@/lib/catalog/waivers';
import { checkAccess } from '@/lib/gateway/access';
import { argumentRefusal } from '@/lib/gateway/check-call';
import { defineOperation } from '@/lib/operations/define';
import { findArgumentProblem } from '@/lib/policy/admission/check-arguments';
import { confirmationSchema } from '@/lib/policy/admission/report';
import { connectionIdSchema, toolId } from '@/lib/policy/admission/tool-id';
import { decideCall } from '@/lib/policy/classifier/decide-call';
import { categories } from '@/lib/policy/classifier/verdict';
import { writeShapedInputs } from '@/lib/policy/classifier/write-shaped';
import { toOwnerRule, toWaiver } from '@/lib/view/stored-rules';
import { callArguments, rowId, toolName } from './fields';

export const explainCall = defineOperation({
  route: 'POST /explain',
  summary: 'What Gatehouse would do with a call to any advertised tool. Runs nothing',
  permission: 'console.read',
  input: z.strictObject({
    connectionId: connectionIdSchema,
    remoteName: toolName,
    arguments: callArguments.default({}),
    agentId: rowId.optional().describe("Takes this agent's access and waivers into account"),
  }),
  output: z.object({
    confirmation: confirmationSchema,
    category: z.enum(categories).nullable(),
    summary: z.string(),
    reason: z.string(),
    explanation: z.string(),
    decision: z.enum(['run', 'card', 'waived', 'block']),
    effect: z.enum(['read', 'write', 'unproven']),
    writeShapedInputs: z.array(z.string()),
    refusalReason: z.string().nullable().describe('Why the call would be refused before it came to that decision'),
  }),
  async run({ db, view, gateway }, { connectionId, remoteName, arguments: args, agentId = '' }) {
    const { definition, refusal, grant, readOnly } = await findOfferedTool(db, connectionId, remoteName);
    const query = { where: { connectionId, remoteName }, orderBy: { createdAt: 'asc' } } as const;
    const now = Date.now();
    const rules = (await db.prisma.rule.findMany(query)).map(toOwnerRule);
    const waivers = (await db.prisma.waiver.findMany(query))
      .filter((waiver) => usesToday(waiver, now) < (waiver.dailyLimit ?? Infinity))
      .map(toWaiver);
    const decision = decideCall({ tool: definition, args, rules, waivers, agentId, now });
    const { confirmation, category, summary, reason, explanation, effect } = decision.verdict;
    const access = agentId ? checkAccess(view.current(), agentId, toolId(connectionId, remoteName)) : undefined;
    const picked = { readOnly, pickedReadOnly: grant?.readOnly === true };
    const refusalReason =
      (typeof access === 'string' ? access : refusal) ??
      findArgumentProblem(args) ??
      (decision.kind === 'block' ? undefined : argumentRefusal(gateway, picked, decision.verdict, args));
    return {
      confirmation,
      category,
      summary,
      reason,
      explanation: decision.kind === 'block' ? decision.explanation : explanation,
      decision: decision.kind,
      effect,
      writeShapedInputs: writeShapedInputs(definition.inputSchema, args),
      refusalReason: refusalReason ?? null,
    };
  },
});
