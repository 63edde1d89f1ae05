import { expect, test } from 'vitest';
import { blankWaiver, readConditions, readWaiver } from './drafts';

const condition = (path, operator, values = '') => ({ path, operator, values });

test('one line is a value, and several are a list', () => {
  const drafts = [
    condition(' to ', 'ends-with', '@a.test\n @b.test \n'),
    condition('n', 'less-than', '5'),
    condition('cc', 'present', 'left over'),
  ];
  expect(readConditions(drafts).data).toEqual([
    { path: 'to', operator: 'ends-with', value: ['@a.test', '@b.test'] },
    { path: 'n', operator: 'less-than', value: '5' },
    { path: 'cc', operator: 'present' },
  ]);
});

test.each([
  [{ conditions: [condition('', 'equals', 'x')] }, 'Condition 1 needs the name of an argument.'],
  [{ conditions: [condition('to', 'equals', ' \n')] }, 'Condition 1 needs a value to compare with.'],
  [{ conditions: [condition('n', 'greater-than', 'many')] }, 'Condition 1 must be a number.'],
  [{ conditions: [] }, 'A waiver for messages needs at least one condition.'],
  [
    { conditions: [condition('to', 'present')], dailyLimit: '0' },
    'Calls a day must be a whole number from 1 to 999,999.',
  ],
])('a waiver with %j is refused', (fields, message) => {
  expect(readWaiver({ ...blankWaiver('send'), ...fields })).toEqual({ ok: false, error: { message } });
});
