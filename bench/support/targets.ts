import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, startGatehouse } from '@/e2e/support/gatehouse';
import { packagePath } from '@/lib/db/package-path';
import type { Target } from './load';

export interface Running extends Target {
  close(): Promise<unknown>;
}

const support = (name: string) => packagePath('bench/support', `${name}.mjs`);
const instantServer = support('instant-server');

export const instantTransport = (tools = 10) => ({
  type: 'stdio',
  command: process.execPath,
  args: [instantServer],
  env: { TOOLS: String(tools) },
});

async function startListening(argsFor: (port: string) => string[], portInEnv = false): Promise<Running> {
  const port = await freePort();
  const env = { ...process.env, NODE_ENV: 'production' as const, PORT: portInEnv ? String(port) : undefined };
  const child = spawn(process.execPath, argsFor(String(port)), { env, stdio: 'ignore', detached: true });
  for (let attempt = 0; ; attempt++) {
    const socket = connect(port, '127.0.0.1');
    const listens = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    if (listens) break;
    if (attempt > 300) throw new Error(`${argsFor('')[0]} did not start.`);
    await sleep(100);
  }
  return {
    url: `http://127.0.0.1:${port}`,
    async close() {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
      await once(child, 'exit');
    },
  };
}

const installed = (name: string) => packagePath('node_modules/.bin', name);

/** Each in its fastest configuration: no logging, no event store, a server that stays up. */
export const startRelay = () => startListening((port) => [support('relay'), port, process.execPath, instantServer]);
export const startMcpProxy = () =>
  startListening((port) => [
    installed('mcp-proxy'),
    ...`--host 127.0.0.1 --port ${port} --server stream --no-eventStore --`.split(' '),
    process.execPath,
    instantServer,
  ]);
export const startSupergateway = () =>
  startListening((port) => [
    ...[
      '--import',
      support('loopback-only'),
      installed('supergateway'),
      '--stdio',
      `"${process.execPath}" "${instantServer}"`,
    ],
    ...`--outputTransport streamableHttp --stateful --logLevel none --port ${port}`.split(' '),
  ]);

export const startInstantHttp = () => startListening(() => [instantServer], true);

type Gatehouse = Awaited<ReturnType<typeof startGatehouse>>;

/** Creates the owner and gives their session cookie. */
export async function signIn(gatehouse: Gatehouse): Promise<string> {
  const token = new URL(gatehouse.setupLink() ?? '').searchParams.get('token');
  const response = await fetch(`${gatehouse.url}/api/auth/setup`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: gatehouse.url },
    body: JSON.stringify({
      token,
      name: 'Owner',
      email: 'owner@example.test',
      password: 'a password for the benchmark',
    }),
  });
  if (!response.ok) throw new Error(`Set-up failed: ${await response.text()}`);
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
}

export async function visitPages({ url }: Gatehouse, cookie: string): Promise<void> {
  for (const page of ['/', '/approvals', '/connections', '/connections/stdio/tools', '/agents', '/activity']) {
    const response = await fetch(url + page, { headers: { cookie }, redirect: 'manual' });
    await response.text();
    if (!response.ok) throw new Error(`${page} answered ${response.status}.`);
  }
}

/** Gatehouse as shipped, with every default on, after an owner has signed in and used the console. */
export async function startShipped(options: Parameters<typeof startGatehouse>[0] = {}) {
  const gatehouse = await startGatehouse({ console: true, ...options });
  const cookie = await signIn(gatehouse);
  await gatehouse.addServer('stdio', instantTransport());
  await visitPages(gatehouse, cookie);
  const targetFor = async (connectionId: string, agent: object = {}): Promise<Target> => {
    const { key } = await gatehouse.addAgent(agent);
    return { url: gatehouse.url, headers: { authorization: `Bearer ${key}` }, prefix: `mcp__${connectionId}__` };
  };
  return { gatehouse, cookie, targetFor };
}

/** On Linux. */
export const residentMegabytes = (pid: number | undefined): number =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
