import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { argumentRows } from './argument-rows';

const scalars = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(scalars) : [JSON.stringify(value)];

describe('argumentRows', () => {
  test('puts a message first, and leaves nothing out', () => {
    const args = {
      urgent: true,
      body: 'Hi',
      subject: 'News',
      to: [{ email: 'a@x.test' }, { email: 'b@x.test' }],
      bcc: 'c@y.test',
    };
    const focus = { kind: 'message', recipients: [], recipientPaths: ['to.email', 'bcc'], subject: 'News', body: 'Hi' };
    expect(argumentRows(args, focus).map(({ label, kind }) => `${label} ${kind}`)).toEqual([
      'to[0].email recipients',
      'to[1].email recipients',
      'bcc recipients',
      'subject subject',
      'body body',
      'urgent value',
    ]);
  });

  test('puts a statement first, and shows a key named __proto__', () => {
    const args = JSON.parse('{"__proto__":{"force":true},"query":"DROP TABLE t"}');
    expect(argumentRows(args, { kind: 'sql', path: 'query', text: 'DROP TABLE t' })).toMatchObject([
      { label: 'query', kind: 'sql' },
      { label: '__proto__.force', value: true },
    ]);
  });

  test('shows every value exactly once', async () => {
    const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (args) => {
      expect(scalars(argumentRows(args).map(({ value }) => value)).sort()).toEqual(scalars(args).sort());
    });
    await fc.assert(property, { seed: 1 });
  });
});
