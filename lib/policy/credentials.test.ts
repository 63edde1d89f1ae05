import { expect, it } from 'vitest';
import { alnum, githubToken, hex } from '@/e2e/support/made-up-keys';
import { looksSecret, transportSecrets } from './credentials';

const value = 'plain-words-only';

it.each([
  ['API_KEY', value, true],
  ['clientSecret', value, true],
  ['PGPASSWORD', value, true],
  ['Authorization', value, true],
  ['ANYTHING', githubToken, true],
  ['ANYTHING', alnum(40), true],
  ['DATABASE_URL', 'postgres://app:s3cr3t@db/shop', true],
  ['DATABASE_URL', 'postgres://app@db/shop', false],
  ['NODE_ENV', 'production', false],
  ['TOKEN_URL', 'https://example.test/token', false],
  ['APP_CREDENTIALS', '/home/app/key.json', false],
  ['AUTHOR', value, false],
  ['BUCKET', 'MyCompanyProductionBucket2031', false],
  ['COMMIT', hex(40), false],
  ['API_KEY', '', false],
])('looksSecret(%s, %s) is %s', (name, text, expected) => {
  expect(looksSecret(name, text)).toBe(expected);
});

it.each([
  [{ env: { TOKEN: value, NODE_ENV: 'production', PASSWORD: 'short' } }, [value]],
  [{ args: ['--api-key', value, '--port', '12345678'] }, [value]],
  [{ args: [`--token=${value}`, '/srv/some/folder'] }, [value]],
  [{ args: ['-e', `API_TOKEN=${value}`] }, [value]],
  [{ args: ['--header', `Authorization: Bearer ${value}`] }, [`Bearer ${value}`, value]],
  [{ args: ['postgres://app:p%40ss-word@db/shop'] }, ['p%40ss-word', 'p@ss-word']],
])('finds the secrets of the command %j', (rest, expected) => {
  expect(transportSecrets({ type: 'stdio', command: 'server', ...rest })).toEqual(expected);
});

it('finds the secrets of a URL, its headers and its OAuth client', () => {
  const basic = btoa('app:basic-password');
  const secrets = transportSecrets({
    type: 'http',
    url: `https://example.test/s/${alnum(32)}/mcp?apiKey=${value}&profile=production`,
    headers: { Authorization: `Basic ${basic}`, Accept: 'application/json' },
    oauth: { clientId: 'some-client', clientSecret: 'client-secret' },
  });
  expect(secrets).toEqual([`Basic ${basic}`, basic, 'basic-password', alnum(32), value, 'client-secret']);
});
