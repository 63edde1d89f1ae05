import { z } from 'zod';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { holds, toNumber } from './compare';

/** Each operator as it reads in a sentence. */
export const operatorWords = {
  equals: 'is',
  'not-equals': 'is not',
  'starts-with': 'starts with',
  'not-starts-with': 'does not start with',
  'ends-with': 'ends with',
  'not-ends-with': 'does not end with',
  contains: 'contains',
  'not-contains': 'does not contain',
  'greater-than': 'is more than',
  'less-than': 'is less than',
  present: 'is given',
} as const;

export type Operator = keyof typeof operatorWords;

const scalar = z.union([z.string().min(1).max(1000), z.number(), z.boolean()]);

export const conditionSchema = z
  .strictObject({
    /** Names joined by dots. Lists are looked into: `message.to` is every recipient. */
    path: z.string().min(1).max(300),
    operator: z.enum(Object.keys(operatorWords) as [Operator, ...Operator[]]),
    /** A list means any one of its items. */
    value: z.union([scalar, z.array(scalar).min(1).max(100)]).optional(),
  })
  .refine(({ operator, value }) => operator === 'present' || value !== undefined, {
    path: ['value'],
    error: 'needs a value to compare with',
  })
  .refine(({ operator, value }) => !operator.endsWith('-than') || !Number.isNaN(toNumber(value)), {
    path: ['value'],
    error: 'must be a number',
  });

export const ownerRuleSchema = z.strictObject({
  mode: z.enum(['auto', 'ask', 'block']),
  conditions: z.array(conditionSchema).max(20),
});

export type Condition = z.infer<typeof conditionSchema>;
export type OwnerRule = z.infer<typeof ownerRuleSchema>;

export interface Waiver {
  id: string;
  agentId: string;
  category: 'send' | 'unknown';
  conditions: Condition[];
  dailyLimit: number | null;
  expiresAt: number | null;
}

/** For what lets a call through: every value is there, and matches exactly and in each of its spellings. */
export function matchesConditions(conditions: readonly Condition[], args: JsonObject): boolean {
  return conditions.every((condition) => {
    const values = [...valuesAt(args, condition.path, (name) => name), ...valuesAt(args, condition.path, anyCase)];
    return values.every((value) => value !== undefined && holds(condition, value, 'surely'));
  });
}

/** For what holds a call back: any value may match, in any spelling. `missing` when only an absent value could. */
export function triggersConditions(conditions: readonly Condition[], args: JsonObject): 'yes' | 'no' | 'missing' {
  let outcome: 'yes' | 'missing' = 'yes';
  for (const condition of conditions) {
    const values = valuesAt(args, condition.path, anyCase);
    if (values.some((value) => value !== undefined && holds(condition, value, 'possibly'))) continue;
    // The server fills in what is left out, and may fill in the very value that the owner named.
    const absenceIsAnswer = condition.operator === 'present' || (condition.operator === 'equals' && isTrue(condition));
    if (absenceIsAnswer || !values.includes(undefined)) return 'no';
    outcome = 'missing';
  }
  return outcome;
}

export function describeConditions(conditions: readonly Condition[]): string {
  const described = conditions.map(({ path, operator, value }) => {
    const values = operator === 'present' ? [] : [value].flat().map((each) => ` ${JSON.stringify(each)}`);
    return `${path} ${operatorWords[operator]}${values.join(' or')}`;
  });
  return described.join(' and ') || 'always';
}

const isTrue = ({ value }: Condition) => String(value) === 'true';

/** Some servers match names in any case. */
const anyCase = (name: string) => name.toLowerCase();

/** An absent, null or empty value is `undefined`. */
function valuesAt(value: unknown, path: string, spell: (name: string) => string): unknown[] {
  if (Array.isArray(value)) return value.length ? value.flatMap((each) => valuesAt(each, path, spell)) : [undefined];
  if (path === '') return [value === null || value === '' ? undefined : value];
  const wanted = `${spell(path)}.`;
  const found = Object.entries(isJsonObject(value) ? value : {})
    .filter(([key]) => wanted.startsWith(`${spell(key)}.`))
    .flatMap(([key, child]) => valuesAt(child, path.slice(key.length + 1), spell));
  return found.length ? found : [undefined];
}
