import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { secretValues } from '@/lib/view/stored-transport';
import { mask, maskTransport, secretFields, unmaskTransport } from './mask-transport';

const secret = ['made', 'up', 'value'].join('-');
const stdio = (fields) => ({ type: 'stdio', command: 'npx', ...fields });
const http = (fields) => ({ type: 'http', url: 'https://mcp.example.test/mcp', ...fields });

test.each([
  ['a variable', stdio({ env: { API_TOKEN: secret } }), {}],
  ['a variable that nothing gives away', stdio({ env: { X: secret } }), { 'env.X': true }],
  ['a header', http({ headers: { Authorization: `Bearer ${secret}` } }), {}],
  ['a marked header', http({ headers: { X: `Bearer ${secret}` } }), { 'headers.X': true }],
  ['a client secret', http({ oauth: { clientId: 'id', clientSecret: secret } }), {}],
  ['an option', stdio({ args: ['pkg', '--api-key', secret] }), {}],
  ['a joined option', stdio({ args: [`--token=${secret}`] }), {}],
  ['a marked argument', stdio({ args: ['pkg', secret] }), { 'args.1': true }],
  ['a password in an argument', stdio({ args: [`postgres://me:${secret}@db.test/shop`] }), {}],
  ['a query', http({ url: `https://mcp.example.test/mcp?mode=a&api_key=${secret}` }), {}],
  ['a marked path', http({ url: `https://mcp.example.test/${secret}` }), { url: true }],
])('%s is masked, redacted, and kept when its mask comes back', (_, transport, marks) => {
  const stored = unmaskTransport(transport, marks);
  expect(JSON.stringify(maskTransport(stored))).not.toContain(secret);
  expect(secretValues(stored)).toContain(secret);
  const again = unmaskTransport(maskTransport(stored), undefined, stored);
  expect(again.transport).toEqual(transport);
  expect(maskTransport(again)).toEqual(maskTransport(stored));
  expect(secretValues(again)).toContain(secret);
});

test.each([
  ['a short password', stdio({ args: ['mysql://me:hunt2@db.test/shop'] }), 'hunt2'],
  ['an encoded query', http({ url: 'https://mcp.example.test/?token=made%2Bup+value' }), 'made'],
  ['an unmarked variable', stdio({ env: { X: secret } }), secret],
])('%s is masked', (_, transport, part) => {
  expect(JSON.stringify(maskTransport(unmaskTransport(transport)))).not.toContain(part);
});

test('a plain setting is not redacted, and is shown once it is typed in as not secret', () => {
  const transport = stdio({ env: { NODE_ENV: 'production', SESSION: 'main-window' } });
  expect(secretFields(unmaskTransport(transport))).toEqual({ 'env.NODE_ENV': false, 'env.SESSION': true });
  const stored = unmaskTransport(transport, { 'env.NODE_ENV': false, 'env.SESSION': false });
  expect(maskTransport(stored)).toEqual(transport);
  expect(secretValues(stored)).toEqual([]);
});

const storedCommand = unmaskTransport(stdio({ args: ['pkg', '--token', secret], env: { TOKEN: secret } }));
const storedUrl = unmaskTransport(
  http({ url: `https://a.test/mcp?token=${secret}`, headers: { Authorization: secret } }),
);

test.each([
  ['another command', storedCommand, stdio({ command: 'other', env: { TOKEN: mask } }), /env.TOKEN again/],
  [
    'another host',
    storedUrl,
    http({ url: 'https://b.test/', headers: { Authorization: mask } }),
    /headers.Authorization again/,
  ],
  ['another port', storedUrl, http({ url: 'https://a.test:8443/?token=••••1••••' }), /url again/],
  ['plain http', storedUrl, http({ url: 'http://a.test/?token=••••1••••' }), /url again/],
  ['a host name', storedUrl, http({ url: 'https://••••1••••.b.test/' }), /url again/],
  ['another name', storedCommand, stdio({ env: { OTHER: mask } }), /no stored value/],
  ['a new connection', undefined, stdio({ env: { TOKEN: mask } }), /no stored value/],
  ['the middle of a value', storedCommand, stdio({ env: { TOKEN: `Bearer ${mask}` } }), /part of a mask/],
])('a mask does not follow to %s', (_, before, typed, message) => {
  expect(() => unmaskTransport(typed, {}, before)).toThrow(message);
});

test('an edit around a mask keeps the value', () => {
  const typed = { ...maskTransport(storedUrl), url: 'https://a.test/v2?x=1&token=••••1••••' };
  expect(unmaskTransport(typed, {}, storedUrl).transport).toEqual({
    ...storedUrl.transport,
    url: `https://a.test/v2?x=1&token=${secret}`,
  });
});

test('neither moving a mask nor unmarking it reads the value back', () => {
  const marks = { 'args.0': false, 'env.TOKEN': false };
  const moved = unmaskTransport(stdio({ args: ['••••1••••'], env: { TOKEN: mask } }), marks, storedCommand);
  expect(moved.transport).toEqual(stdio({ args: [secret], env: { TOKEN: secret } }));
  expect(JSON.stringify(maskTransport(moved))).not.toContain(secret);
});

test('any transport survives being masked and sent back', async () => {
  const value = fc.oneof(fc.string(), fc.constantFrom('--token', '1', '$&', 'x://u:1@h', '--password=a.*'));
  await fc.assert(
    fc.property(fc.array(value), value, (args, variable) => {
      const stored = unmaskTransport(stdio({ args, env: { KEY: variable } }));
      expect(unmaskTransport(maskTransport(stored), {}, stored).transport).toEqual(stored.transport);
    }),
    { seed: 4, numRuns: 500 },
  );
});
