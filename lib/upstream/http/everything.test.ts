import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { realServer } from '@/e2e/support/clients';
import { freePort } from '@/e2e/support/gatehouse';
import { patiently, textOf, upstreamForTest } from '@/e2e/support/servers/open-upstream';

test.each([
  ['streamableHttp', '/mcp'],
  ['sse', '/sse'],
])("the MCP project's everything server works over %s, also after it restarts", async (mode, path) => {
  const port = await freePort();
  const start = () => {
    const args = ['--import', './e2e/support/servers/loopback-only.mjs', ...realServer('everything', [mode]).args];
    const child = spawn(process.execPath, args, { env: { PORT: String(port) }, stdio: 'ignore' });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  };
  const first = start();
  const { upstream, call, names } = upstreamForTest({ type: 'http', url: `http://127.0.0.1:${port}${path}` });
  const echo = async () => {
    if (upstream.state.status === 'down') await upstream.refresh();
    return textOf(await call('echo', { message: 'hello' }));
  };
  await expect.poll(echo, patiently).toBe('Echo: hello');
  expect(names()).toContain('get-env');

  first.kill('SIGKILL');
  await once(first, 'exit');
  start();
  await expect.poll(echo, patiently).toBe('Echo: hello');
});
