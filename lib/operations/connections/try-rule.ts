import { recentCalls } from '@/lib/audit/queries';
import { defineOperation } from '@/lib/operations/define';
import { toolId } from '@/lib/policy/admission/tool-id';
import { applyRules } from '@/lib/policy/classifier/decide-call';
import { matchesConditions } from '@/lib/policy/classifier/rules';
import { requireKnownTool } from './describe-connection';
import { ruleFields } from './fields';

const triedCalls = 500;
const shownCalls = 10;

const outcomes = { ask: 'asked about', block: 'blocked', auto: 'left to the verdict' };

export const tryRule = defineOperation({
  route: 'POST /connections/{id}/rules/try',
  summary:
    "Try a rule against the tool's last 500 logged calls, whose arguments are redacted and capped. Saves nothing",
  permission: 'admin.integrations.manage',
  input: ruleFields,
  async run(context, { id, remoteName, mode, conditions }) {
    requireKnownTool(context, id, remoteName);
    await context.journal.flush();
    const calls = await recentCalls(context.db, { toolId: toolId(id, remoteName), limit: triedCalls });
    const tried = calls.map((call) => {
      const args = JSON.parse(call.arguments);
      const outcome =
        mode === 'auto' ? matchesConditions(conditions, args) && mode : applyRules([{ mode, conditions }], args)?.mode;
      return { id: call.id, at: new Date(call.at).toISOString(), arguments: args as unknown, outcome };
    });
    const count = (wanted: string) => tried.filter(({ outcome }) => outcome === wanted).length;
    // A blocking rule asks instead when a call leaves out the value that it looks at.
    const alsoAsked = mode === 'block' && count('ask') > 0 ? `, and asked about ${count('ask')}` : '';
    const matches = tried.filter(({ outcome }) => outcome);
    return {
      tried: tried.length,
      matched: matches.length,
      sentence:
        tried.length === 0
          ? 'No call to this tool has been logged yet.'
          : `Would have ${outcomes[mode]} ${count(mode)} of the last ${tried.length}${alsoAsked}.`,
      examples: matches.slice(0, shownCalls),
    };
  },
});
