import { expect, test } from 'vitest';
import { callRefusalWording } from '@/lib/policy/admission/call-refusals';
import { callStatuses } from '@/lib/policy/outcome';
import { explainOutcome } from './explain-outcome';

test('only a call that simply ran goes unexplained', () => {
  expect(callStatuses.filter((status) => !explainOutcome({ status, reason: null }))).toEqual(['ran']);
});

test('a refusal is put in the words that the agent got', () => {
  for (const [reason, wording] of Object.entries(callRefusalWording))
    expect(explainOutcome({ status: 'refused', reason })).toEqual(wording);
});

test.each([
  ['refused', 'cancelled', /before it was sent/],
  ['unknown', 'cancelled', /after it was sent.*may have run/],
  ['pending', 'cancelled', /stopped waiting.*did not run/],
  ['withheld', 'injection', /injection screen.*did run/],
  ['refused', 'constructor', /did not send/],
  ['unknown', 'constructor', /No usable answer/],
])('%s for %s', (status, reason, words) => {
  expect(Object.values(explainOutcome({ status, reason })).join(' ')).toMatch(words);
});
