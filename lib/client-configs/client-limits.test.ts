import { expect, test } from 'vitest';
import { clientWarnings } from './client-limits';

const tool = (properties = {}, description = '') => ({
  name: 'mcp__a__b',
  description,
  inputSchema: { type: 'object', properties },
});
const many = (count) => Array.from({ length: count }, () => tool());

test.each([
  ['a short, plain list', [...many(39), tool({ a: { $ref: '#/$defs/a' } })], undefined],
  ['41 tools', many(41), '41 tools is more than Cursor (40) may take'],
  ['129 tools', many(129), 'Cursor (40), Windsurf (100), and VS Code (128)'],
  ['a long list', [tool({}, 'word '.repeat(25_000))], 'tokens in every conversation'],
  ['an odd input name', [tool({ 'filter[a]': {} })], 'reject the whole list over mcp__a__b'],
  ['an outside reference', [tool({ a: { $ref: 'https://schemas.test/a' } })], '$ref points to in mcp__a__b'],
])('%s', (_, listings, warning) => {
  expect(clientWarnings(listings)).toEqual(warning ? [expect.stringContaining(warning)] : []);
});
