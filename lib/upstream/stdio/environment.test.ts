import { expect, onTestFinished, test, vi } from 'vitest';
import { serverForTest, textOf, upstreamForTest } from '@/e2e/support/servers/open-upstream';
import { tool } from '@/e2e/support/servers/scripted-server';
import { childEnvironment } from './environment';

test("a server gets its own variables and the network's, and none of Gatehouse's settings", async () => {
  const settings = ['GATEHOUSE_SECRET', 'GATEHOUSE_ADMIN_TOKEN', 'DATABASE_URL', 'PORT', 'OTHER_API_KEY'];
  for (const name of settings) vi.stubEnv(name, 'ours');
  vi.stubEnv('https_proxy', 'http://proxy.test');
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await serverForTest({ tools: [tool('env')], behaviours: { env: { env: true } } });
  const own = { OWN: '$HOME; `id` "a b"', HOME: '/elsewhere' };
  const { upstream, call } = upstreamForTest({ ...server.transport, env: own });
  await upstream.settled();

  const env = JSON.parse(textOf(await call('env')));
  expect(env).toMatchObject({ ...own, PATH: process.env.PATH, https_proxy: 'http://proxy.test' });
  expect(Object.keys(env).filter((name) => settings.includes(name))).toEqual([]);
});

test('on Windows the basics pass in any case, and an own variable replaces its namesake', () => {
  const parent = { Path: 'a', SystemRoot: 'b', ComSpec: 'c', Temp: 'd', Gatehouse_Secret: 'e' };
  expect(childEnvironment({ PATH: 'own' }, parent, 'win32')).toEqual({
    PATH: 'own',
    SystemRoot: 'b',
    ComSpec: 'c',
    Temp: 'd',
  });
});
