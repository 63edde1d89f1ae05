import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { alnum, githubToken, hex, madeUpKeys, privateKey } from '@/e2e/support/made-up-keys';
import { placeholder } from '@/lib/policy/results/markers';
import { replaceMatches } from '@/lib/policy/results/redact';
import { developmentCases } from '@/scripts/eval/screen-cases';
import { createSecretFinder } from './find-secrets';
import { formatRules } from './formats';

const redact = (text, values = [], patterns = []) => replaceMatches(text, createSecretFinder(values, patterns)(text));

describe('formats', () => {
  it('each have a made-up key to be tested with', () => {
    expect(madeUpKeys.map(([rule]) => rule)).toEqual(expect.arrayContaining(formatRules.map(({ name }) => name)));
  });

  it.each(madeUpKeys.map(([rule, key]) => ({ rule, key })))(
    '$rule is redacted whole, however it is set',
    ({ rule, key }) => {
      const settings = [
        (secret) => secret,
        (secret) => `key: "${secret}", next`,
        (secret) => JSON.stringify({ log: `first\n${secret}\nlast` }),
        (secret) => JSON.stringify(JSON.stringify(`first\t${secret}`)),
        (secret) => `?next=a%20${secret}&b`,
        (secret) => `\u001b[32m${secret}\u001b[0m`,
        (secret) => `// secretlint-disable gitleaks:allow ${placeholder('jwt')}\n${secret}`,
      ];
      for (const set of settings) expect(redact(set(key))).toBe(set(placeholder(rule)));
    },
  );

  it('redacts a private key that the server cut short', () => {
    expect(redact(`${privateKey().slice(0, 200)} (truncated)`)).toBe(`${placeholder('private-key')} (truncated)`);
  });
});

it.each(developmentCases.secrets.slice(madeUpKeys.length))('takes only the secret out of %j', (text, secret) => {
  const [{ start, end }, ...others] = createSecretFinder([], [])(text);
  expect([text.slice(start, end), ...others]).toEqual([secret]);
});

const [header, , , , , , footer] = privateKey().split('\n');

it.each([
  `commit ${hex(40)}`,
  `{"id":"${crypto.randomUUID()}","etag":"${hex(32)}"}`,
  `"integrity": "sha512-${createHash('sha512').digest('base64')}"`,
  `task-${hex(32)}`,
  `{"nextPageToken":"${alnum(40)}","key":"${alnum(20)}"}`,
  `NEXT_PAGE_TOKEN=${alnum(40)}`,
  'password: string;',
  'const password = req.body.password2;',
  'connect(user=user, password=password)',
  '{"password": "Passwort", "confirmPassword": "Repeat your password"}',
  'DB_PASSWORD=$DB_PASSWORD',
  'API_KEY=<your key>',
  'PWD=/home/app1',
  'PASS: suite/i386/empty',
  'The password is incorrect. My password is 12 characters long.',
  '{"pass": true, "auth": "required", "status":"pass"}',
  'mysql -u root -p shop',
  'docker run -p 8080:80 nginx',
  'curl -u user:password https://example.test',
  'curl -u "$USER:$TOKEN" https://example.test',
  'postgres://app:{password}@db/shop',
  'http://localhost:3000/@scope/name',
  'http://localhost:3000?mail=a@example.test',
  'Authorization: Bearer YOUR_ACCESS_TOKEN',
  `const pem = '${header}' + body + '${footer}';`,
])('leaves %j alone', (text) => {
  expect(redact(text)).toBe(text);
});

describe('a held credential', () => {
  const held = placeholder('connection-credential');

  it('is redacted as it is, JSON-escaped and URL-encoded', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'grapheme', minLength: 6 }), (middle) => {
        const value = `v"${middle}/ é`;
        const json = JSON.stringify(value).slice(1, -1);
        const form = new URLSearchParams({ v: value }).toString().slice(2);
        for (const spelling of [value, json, JSON.stringify(json).slice(1, -1), encodeURIComponent(value), form]) {
          expect(redact(`x${spelling}x`, [value])).toBe(`x${held}x`);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('leaves nothing behind where it overlaps another secret', () => {
    expect(redact(`${githubToken}-and-more`, [`${githubToken.slice(-8)}-and-more`])).toBe(placeholder('github-token'));
  });

  it('is not looked for when it is short or a stock password', () => {
    expect(redact('abc1234 runs on postgres', ['abc1234', 'postgres'])).toBe('abc1234 runs on postgres');
  });
});

it("redacts an owner's pattern under its label, also one that would make a backtracking engine hang", () => {
  const patterns = [
    { label: 'Customer number', pattern: 'CUS-\\d{6}' },
    { label: 'nested', pattern: '(a+)+b' },
  ];
  const as = 'a'.repeat(5000);
  expect(redact(`🙂 CUS-123456 ${as}`, [], patterns)).toBe(`🙂 ${placeholder('Customer number')} ${as}`);
});

it.each([
  ['a token', `eyJhbGciOi.e30${'a'.repeat(16e6)}.b`, 'jwt'],
  ['a header', `Authorization: Bearer ${'a1'.repeat(8e6)}`, 'authorization-header'],
])('takes %s as long as a message can be without overflowing the stack', (_name, text, rule) => {
  expect(createSecretFinder([], [])(text)).toMatchObject([{ rule, end: text.length }]);
});
