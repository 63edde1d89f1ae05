import { type Condition, conditionSchema, type Operator, type Waiver } from '@/lib/policy/classifier/rules';

/** A condition as it is typed. `values` holds one on each line. */
export interface ConditionDraft {
  path: string;
  operator: Operator;
  values: string;
}

export interface WaiverDraft {
  category: Waiver['category'];
  conditions: ConditionDraft[];
  dailyLimit: string;
  /** Empty for no end. */
  minutes: string;
}

type Read<Value> = { ok: true; data: Value } | { ok: false; error: { message: string } };

export const problem = (message: string) => ({ ok: false, error: { message } }) as const;

export const blankCondition: ConditionDraft = { path: '', operator: 'equals', values: '' };

export const blankWaiver = (category: Waiver['category']): WaiverDraft =>
  category === 'send'
    ? { category, conditions: [blankCondition], dailyLimit: '50', minutes: '' }
    : { category, conditions: [], dailyLimit: '', minutes: '60' };

export const toConditionDraft = ({ path, operator, value = [] }: Condition): ConditionDraft => ({
  path,
  operator,
  values: [value].flat().join('\n'),
});

export function readConditions(drafts: readonly ConditionDraft[]): Read<Condition[]> {
  const conditions: Condition[] = [];
  for (const [index, { path, operator, values }] of drafts.entries()) {
    const name = `Condition ${index + 1}`;
    if (!path.trim()) return problem(`${name} needs the name of an argument.`);
    const lines =
      operator === 'present'
        ? []
        : values
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean);
    const parsed = conditionSchema.safeParse({
      path: path.trim(),
      operator,
      value: lines.length > 1 ? lines : lines[0],
    });
    if (parsed.success) conditions.push(parsed.data);
    else {
      const [issue] = parsed.error.issues;
      return problem(
        issue?.code === 'custom' ? `${name} ${issue.message}.` : `${name} is too long, or has more than 100 values.`,
      );
    }
  }
  return { ok: true, data: conditions };
}

export function readWaiver(
  draft: WaiverDraft,
): Read<{ conditions: Condition[]; dailyLimit?: number; minutes?: number }> {
  const conditions = readConditions(draft.conditions);
  if (!conditions.ok) return conditions;
  const sends = draft.category === 'send';
  if (sends && conditions.data.length === 0) return problem('A waiver for messages needs at least one condition.');
  if (sends && !/^[1-9]\d{0,5}$/.test(draft.dailyLimit.trim())) {
    return problem('Calls a day must be a whole number from 1 to 999,999.');
  }
  const dailyLimit = sends ? Number(draft.dailyLimit) : undefined;
  return { ok: true, data: { conditions: conditions.data, dailyLimit, minutes: Number(draft.minutes) || undefined } };
}
