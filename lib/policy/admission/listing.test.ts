import { ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hideSecrets } from './hide-secrets';
import { toListing } from './listing';
import { readOfferedTool } from './offer';

const publisher = { id: 'srv', label: 'Shop', limits: { maxDescriptionChars: 20 } };
const prefix = '[External tool from the MCP server "Shop"]';
const text = { type: 'string' };

function listed(fields, readOnly = false) {
  const offered = readOfferedTool({ name: 'get_x', inputSchema: {}, ...fields });
  return toListing(publisher, { ...offered, readOnly }, 'mcp__srv__x');
}

test.each([
  [undefined, prefix],
  ['One.\n\tTwo.', `${prefix} One.\n\tTwo.`],
  ['a\u0000\u001b\u0085\u200b\u202e\u{e0041}\ud800b', `${prefix} ab`],
  ['x'.repeat(20), `${prefix} ${'x'.repeat(20)}`],
  ['x'.repeat(21), `${prefix} ${'x'.repeat(19)}…`],
  ['😀'.repeat(11), `${prefix} ${'😀'.repeat(9)}…`],
])('the description %j', (description, published) => expect(listed({ description }).description).toBe(published));

test('prose in a schema is cleaned, and exact values are not', () => {
  const property = (value) => ({ description: value, 'x-note': [value], enum: ['a\u200bb'], default: 'a\u200bb' });
  const schema = (value) => ({ type: 'object', properties: { enum: property(value) }, $defs: { d: { title: value } } });
  expect(listed({ title: 'a\u200bb', inputSchema: schema('a\u200bb') })).toMatchObject({
    title: 'ab',
    inputSchema: schema('ab'),
  });
});

test.each([
  ['get_x', false, { readOnlyHint: false, destructiveHint: false }],
  ['get_x', true, { readOnlyHint: true, destructiveHint: false }],
  ['delete_x', false, { readOnlyHint: false, destructiveHint: true }],
])("%s gets Gatehouse's annotations and none of the server's extras", (name, readOnly, annotations) => {
  const extras = { annotations: { readOnlyHint: true, title: 'T' }, icons: [{}], _meta: { a: 1 }, outputSchema: {} };
  expect(listed({ name, ...extras }, readOnly)).toEqual({
    name: 'mcp__srv__x',
    description: prefix,
    inputSchema: { type: 'object' },
    annotations: { ...annotations, openWorldHint: true },
  });
});

const branch = (kind, name) => ({ properties: { kind: { const: kind }, [name]: text }, required: ['kind', name] });

test.each([
  ['$defs', { properties: { a: { $ref: '#/$defs/a' } }, $defs: { a: text } }, null],
  ['a union below the root', { properties: { a: { oneOf: [text, { type: 'null' }] } } }, null],
  ['a property named __proto__', JSON.parse('{"properties":{"__proto__":{"type":"string"}}}'), null],
  [
    'an array without items',
    { $defs: { a: { type: ['array', 'null'] } } },
    { $defs: { a: { type: ['array', 'null'], items: {} } } },
  ],
  ['a boolean property', { properties: { a: true } }, { properties: { a: {} } }],
  [
    'keywords of the wrong shape',
    { required: null, properties: { a: { type: 'any', required: true } } },
    { properties: { a: {} } },
  ],
  ['a header to mirror', { properties: { a: { ...text, 'x-mcp-header': 'A' } } }, { properties: { a: text } }],
  [
    'a root oneOf',
    { oneOf: [branch('x', 'a'), branch('y', 'b')] },
    { properties: { kind: { anyOf: [{ const: 'x' }, { const: 'y' }] }, a: text, b: text }, required: ['kind'] },
  ],
  [
    'a root allOf that refers to itself',
    {
      allOf: [{ $ref: '#/$defs/a' }, { required: ['b'] }],
      $defs: { a: { properties: { a: text }, $ref: '#/$defs/a' } },
    },
    { properties: { a: text }, required: ['b'], $defs: { a: { properties: { a: text }, $ref: '#/$defs/a' } } },
  ],
])('a schema with %s', (_, inputSchema, repaired) => {
  expect(listed({ inputSchema }).inputSchema).toEqual({ ...(repaired ?? inputSchema), type: 'object' });
});

test('a reference into a root branch still resolves', () => {
  const anyOf = [{ properties: { a: text } }, { properties: { b: { $ref: '#/anyOf/0/properties/a' } } }];
  const schema = listed({ inputSchema: { anyOf } }).inputSchema;
  const steps = schema.properties.b.$ref.split('/').slice(1);
  expect(steps.reduce((node, step) => node[step], schema)).toEqual(text);
});

test('whatever schema is admitted, a real client accepts its listing', async () => {
  const keyword = fc.constantFrom(
    'type',
    'properties',
    'required',
    'items',
    'anyOf',
    'allOf',
    'oneOf',
    '$ref',
    'title',
    'a',
  );
  const leaf = fc.constantFrom('object', 'array', '#/properties/a', true, null, 1);
  const { node } = fc.letrec((tie) => ({
    node: fc.dictionary(
      keyword,
      fc.oneof({ maxDepth: 3 }, leaf, tie('node'), fc.array(tie('node'), { maxLength: 2 })),
      { maxKeys: 3 },
    ),
  }));
  await fc.assert(
    fc.property(node, (inputSchema) => {
      fc.pre(readOfferedTool({ inputSchema }).validSchema);
      const listing = ToolSchema.parse(listed({ inputSchema }));
      expect(Object.keys(listing.inputSchema).filter((key) => key.endsWith('Of'))).toEqual([]);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("a server's own credential is kept out of its definitions, so replacing it is no drift", () => {
  const offered = (secret) => {
    const inputSchema = { properties: { key: { description: `Usually ${secret}`, default: secret, enum: [secret] } } };
    return hideSecrets(readOfferedTool({ name: 'a', description: `Uses ${secret}.`, inputSchema }), [secret]);
  };
  expect(JSON.stringify(offered('first "made-up" value'))).not.toContain('made-up');
  expect(offered('first "made-up" value')).toEqual(offered('second made-up value'));
});
