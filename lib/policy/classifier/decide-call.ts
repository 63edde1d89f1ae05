import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';
import { classifyCall } from './classify-call';
import { describeConditions, matchesConditions, type OwnerRule, triggersConditions, type Waiver } from './rules';
import type { CardVerdict, Verdict } from './verdict';

export type Decision =
  | { kind: 'run'; verdict: Verdict }
  | { kind: 'block'; verdict: Verdict; explanation: string }
  | { kind: 'card'; verdict: CardVerdict; waivable: boolean }
  | { kind: 'waived'; verdict: CardVerdict; waiver: Waiver };

interface Call {
  tool: ToolDefinition;
  args: JsonObject;
  rules: readonly OwnerRule[];
  waivers: readonly Waiver[];
  agentId: string;
  now: number;
}

/** The owner's rules, then the verdict, then waivers. Only a waiver ever takes a card away. */
export function decideCall({ tool, args, rules, waivers, agentId, now }: Call): Decision {
  const verdict = classifyCall(tool, args);
  const ruling = rules.length > 0 ? applyRules(rules, args) : undefined;
  if (ruling?.mode === 'block') return { kind: 'block', verdict, explanation: ruling.explanation };
  if (ruling) return { kind: 'card', verdict: askedByOwner(verdict, ruling.explanation), waivable: false };
  if (verdict.confirmation === 'none') return { kind: 'run', verdict };
  const waiver = waivers.find(
    (each) => each.agentId === agentId && (each.expiresAt ?? Infinity) > now && waiverCovers(each, verdict, args),
  );
  return waiver ? { kind: 'waived', verdict, waiver } : { kind: 'card', verdict, waivable: verdict.waivable };
}

/** What the owner's rules make of these arguments, whatever their order; undefined when they leave it to the verdict. */
export function applyRules(
  rules: readonly OwnerRule[],
  args: JsonObject,
): { mode: 'ask' | 'block'; explanation: string } | undefined {
  // `auto` with a condition is an exception to the rules that have none.
  const excepted = rules.some(
    ({ mode, conditions }) => mode === 'auto' && conditions.length > 0 && matchesConditions(conditions, args),
  );
  let explanation: string | undefined;
  for (const { mode, conditions } of rules) {
    if (mode === 'auto' || (excepted && conditions.length === 0)) continue;
    const triggered = triggersConditions(conditions, args);
    if (triggered === 'no') continue;
    const when = conditions.length > 0 ? ` when ${describeConditions(conditions)}` : '';
    const rule = `An owner's rule ${mode === 'block' ? 'blocks' : 'asks about'} this tool${when}`;
    if (triggered === 'yes' && mode === 'block') return { mode, explanation: `${rule}.` };
    explanation ??= triggered === 'yes' ? `${rule}.` : `${rule}, and this call leaves that value to the server.`;
  }
  return explanation ? { mode: 'ask', explanation } : undefined;
}

/** Whether a waiver's terms fit this call, leaving aside its agent, expiry and count. */
export function waiverCovers(
  { category, conditions }: Pick<Waiver, 'category' | 'conditions'>,
  verdict: CardVerdict,
  args: JsonObject,
): boolean {
  if (!verdict.waivable || verdict.category !== category || !matchesConditions(conditions, args)) return false;
  if (category === 'send' && conditions.length === 0) return false;
  // A limit on `to` is meant for everyone who gets the message, so it binds `cc` and `bcc` too.
  const paths = verdict.focus?.kind === 'message' ? verdict.focus.recipientPaths : [];
  const limits = conditions.filter(({ path }) => paths.includes(path));
  const unnamed = paths.filter((path) => !limits.some((limit) => limit.path === path));
  return matchesConditions(
    unnamed.flatMap((path) => limits.map((limit) => ({ ...limit, path }))),
    args,
  );
}

function askedByOwner(verdict: Verdict, explanation: string): CardVerdict {
  if (verdict.confirmation !== 'none') {
    return { ...verdict, explanation: `${verdict.explanation} ${explanation}`, waivable: false };
  }
  const card = { confirmation: 'confirm', reason: 'owner-rule', act: 'Run', irreversible: false } as const;
  return { ...verdict, ...card, explanation, waivable: false };
}
