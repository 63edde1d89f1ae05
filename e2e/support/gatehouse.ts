import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { createStorage, secret } from './database';

export const adminToken = 'an-admin-token-for-tests-only-0123456789';
export const bin = fileURLToPath(new URL('../../bin/gatehouse.js', import.meta.url));

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

interface Options {
  /** `true` needs `npm run build`; `'dev'` compiles pages as they are opened. */
  console?: boolean | 'dev';
  env?: Record<string, string | undefined>;
  /** Left in place on `close`. By default, new and empty. */
  storage?: { dataDir: string; databaseUrl?: string };
  /** In place of this checkout's own. */
  command?: string[];
}

/** A real Gatehouse process on a port of its own. */
export async function startGatehouse({
  console: pages = false,
  env: extra,
  storage: given,
  command = [process.execPath, bin],
}: Options = {}) {
  const storage = given ? { ...given, remove: async () => {} } : await createStorage();
  const port = Number(extra?.PORT ?? (await freePort()));
  const url = `http://127.0.0.1:${port}`;
  const env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    PORT: String(port),
    GATEHOUSE_DATA_DIR: storage.dataDir,
    DATABASE_URL: storage.databaseUrl,
    GATEHOUSE_SECRET: secret,
    GATEHOUSE_ADMIN_TOKEN: adminToken,
    GATEHOUSE_CONSOLE: pages === 'dev' ? pages : pages ? 'on' : 'off',
    ...extra,
  };
  const [program = '', ...args] = command;
  let child: ChildProcessByStdio<null, Readable, Readable>;
  let output = '';

  async function start() {
    const from = output.length;
    child = spawn(program, args, { env: env as NodeJS.ProcessEnv, stdio: ['ignore', 'pipe', 'pipe'] });
    await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`Gatehouse did not start:\n${output.slice(from)}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          output += text;
          if (process.env.TEST_LOG_LEVEL) process.stderr.write(text);
          if (stream === child.stdout && text.includes('Gatehouse is running')) resolve(undefined);
        });
      }
    });
  }

  /** Gives the exit code. */
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }

  /** A request to the admin API, as `{ status, body }`. */
  async function request(method: string, path: string, body?: unknown, token: string | null = adminToken) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return { status: response.status, body: isJson ? await response.json() : await response.text() };
  }

  /** The body of an admin API request that must succeed. */
  async function api(method: string, path: string, body?: unknown) {
    const answer = await request(method, path, body);
    if (answer.status !== 200) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  await start().catch(async (error) => {
    await storage.remove();
    throw error;
  });
  return {
    url,
    env,
    storage,
    request,
    api,
    start,
    stop,
    pid: () => child.pid,
    /** Everything that it has printed, over all its starts. */
    output: () => output,
    setupLink: () => output.match(/http\S+\/setup\S*/g)?.at(-1),
    /** Adds a connection and picks these of its tools, or all of them. Gives the report. */
    async addServer(id: string, transport: object, grants?: string[] | object, fields: object = {}) {
      const { status, error } = await api('POST', '/connections', { id, transport, ...fields });
      if (status !== 'connected') throw new Error(`${id} is ${status}: ${error}`);
      const picks =
        grants ??
        (await api('GET', `/connections/${id}/surface`)).tools.map((tool: { remoteName: string }) => tool.remoteName);
      return api('PUT', `/connections/${id}/grants`, Array.isArray(picks) ? { allowedToolNames: picks } : picks);
    },
    /** Gives `{ id, key }`. */
    addAgent: (fields: object = {}) => api('POST', '/agents', { name: 'Test agent', ...fields }),
    async close() {
      await stop();
      await storage.remove();
    },
  };
}

export type Gatehouse = Awaited<ReturnType<typeof startGatehouse>>;
