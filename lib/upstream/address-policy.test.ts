import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { httpServerForTest } from '@/e2e/support/servers/open-upstream';
import { addressRefusal } from './address-policy';
import { guardedLookup } from './guarded-dispatcher';
import { createGuardedFetch } from './guarded-fetch';

const judge = (address, hostname = 'other.test') => addressRefusal({ address, hostname, ownHost: 'own.test' });

test.each([
  ...['169.254.169.254', '169.254.0.1', 'fe80::1', 'fe80::1%eth0', '100.100.100.200', '168.63.129.16', '192.0.0.192'],
  ...[
    'fd00:ec2::254',
    'fd20:ce::254',
    '::ffff:169.254.169.254',
    '::a9fe:a9fe',
    '64:ff9b::a9fe:a9fe',
    '2002:a9fe:a9fe::',
  ],
])('%s is refused even when an owner typed it', (address) => {
  expect(judge(address, 'own.test')).toBe('link-local-or-metadata');
});

test.each([
  '127.0.0.1',
  '::1',
  '0.0.0.0',
  '::',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '100.64.0.1',
  'fd12::1',
  '::ffff:10.0.0.1',
])("%s is allowed on the connection's own host alone", (address) => {
  expect(judge(address, 'OWN.test.')).toBeUndefined();
  expect(judge(address)).toBe('private');
  expect(judge(address, 'sub.own.test')).toBe('private');
});

test.each(['93.184.216.34', '2606:2800:220:1::1', '::ffff:93.184.216.34'])('%s is public', (address) => {
  expect(judge(address)).toBeUndefined();
});

test('the names of loopback are one host, but a name that merely resolves there is not', () => {
  expect(addressRefusal({ address: '::1', hostname: 'localhost', ownHost: '127.0.0.1' })).toBeUndefined();
  expect(addressRefusal({ address: '127.0.0.1', hostname: '127.0.0.1', ownHost: '[::1]' })).toBeUndefined();
  expect(addressRefusal({ address: '127.0.0.1', hostname: 'other.test', ownHost: 'localhost' })).toBe('private');
});

test('each lookup is judged afresh, by all of its answers', async () => {
  const answers = [['93.184.216.34'], ['93.184.216.34', '10.0.0.1'], ['169.254.169.254']];
  const lookup = guardedLookup('own.test', async () => answers.shift().map((address) => ({ address, family: 4 })));
  const look = (hostname) =>
    new Promise((done) => lookup(hostname, {}, (error, found) => done(error?.message ?? found)));

  expect(await look('other.test')).toEqual([{ address: '93.184.216.34', family: 4 }]);
  expect(await look('other.test')).toMatch('other.test is a private address');
  expect(await look('own.test')).toMatch('own.test is a link-local or cloud metadata address');
});

test('the guarded fetch applies the policy to names and literals, and follows no redirect', async () => {
  const paths = [];
  const origin = await httpServerForTest((req, res) => {
    paths.push(req.url);
    res.writeHead(302, { location: '/next' }).end();
  });
  for (const url of [origin, origin.replace('127.0.0.1', 'localhost')]) {
    await expect(createGuardedFetch({ ownHost: 'own.test' })(url)).rejects.toThrow('is a private address');
  }
  expect((await createGuardedFetch({ ownHost: '127.0.0.1' })(`${origin}/first`)).status).toBe(302);
  expect(paths).toEqual(['/first']);
});

test('over TLS only HTTP/1.1 is offered', async () => {
  const offers = [];
  const server = createServer({ ALPNCallback: ({ protocols }) => void offers.push(protocols) }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const fetch = createGuardedFetch({ ownHost: '127.0.0.1' });
  await expect(fetch(`https://127.0.0.1:${server.address().port}/`)).rejects.toThrow();
  expect(offers).toEqual([['http/1.1']]);
});
