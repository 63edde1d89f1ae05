import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** What a tool does when it is called. With none, it answers with the JSON of `{ tool, arguments }`. */
export interface Behaviour {
  /** Returned as it is, well-formed or not. */
  result?: object;
  text?: string;
  /** How many times `text` is repeated. */
  repeat?: number;
  /** Answers with the server's environment. */
  env?: boolean;
  /** A JSON-RPC error. */
  error?: { code: number; message: string; data?: unknown };
  /** How many progress notices come first. */
  progress?: number;
  delayMs?: number;
  /** Waits for `release()`. */
  hold?: boolean;
  stderr?: string;
  /** Exits with this code and does not answer. */
  exit?: number;
  /** Sends the client this request, and answers with what came back. */
  ask?: { method: string; params?: object };
}

export interface Script {
  /** Advertised as they are, well-formed or not. */
  tools: unknown[];
  behaviours?: Record<string, Behaviour>;
  instructions?: string;
  pageSize?: number;
  /** The last page points to this cursor. */
  loopCursor?: string;
  /** Asked for its tools, the server does nothing more until this is unset. */
  freezeOnList?: boolean;
  /** A change sends no `list_changed`. */
  silent?: boolean;
  /** HTTP: answers 401 without these. */
  requireHeaders?: Record<string, string>;
  /** HTTP: answers with JSON instead of an event stream. */
  json?: boolean;
  /** HTTP: offers no stream of its own notices. */
  noStream?: boolean;
  /** HTTP: a change makes the server forget its sessions. */
  generation?: number;
  /** A change of `expiries` ends every access token; one of `revocations` ends the refresh tokens too. */
  oauth?: {
    expiries?: number;
    revocations?: number;
    /** The lifetime that tokens are said to have. */
    expiresIn?: number;
    scope?: string;
    tokenEndpointDown?: boolean;
    noRegistration?: boolean;
    metadata?: object;
  };
}

const kinds = {
  stdio: ['scripted', 'stdio'],
  http: ['scripted', 'http'],
  sse: ['scripted', 'sse'],
  'modern-stdio': ['modern', 'stdio'],
  'modern-http': ['modern', 'http'],
  oauth: ['oauth', 'http'],
} as const;

export const serverPath = (name: string) => fileURLToPath(new URL(`${name}.mjs`, import.meta.url));

export const tool = (name: string, fields: object = {}) => ({
  name,
  description: `The ${name} tool.`,
  inputSchema: { type: 'object' },
  ...fields,
});

/** A real MCP server that does what its script says. An HTTP one is started here; a stdio one by whoever connects. */
export async function scriptedServer(initial: Script, kind: keyof typeof kinds = 'stdio') {
  const [name, type] = kinds[kind];
  const folder = mkdtempSync(join(tmpdir(), 'scripted-'));
  const file = join(folder, 'script.json');
  let script = initial;
  let child: ChildProcess | undefined;
  let url = '';

  /** Replaces the given fields of the script. The server sends `list_changed`. */
  function update(fields: Partial<Script>) {
    script = { ...script, ...fields };
    writeFileSync(`${file}.next`, JSON.stringify(script));
    renameSync(`${file}.next`, file);
  }

  /** HTTP: starts the server, again on the same port. */
  async function start() {
    const args = [file, '--transport', type, '--port', url ? new URL(url).port : '0'];
    child = fork(serverPath(name), args, { execArgv: [], stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    [url] = await once(createInterface(child.stdout), 'line');
  }

  async function stop() {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  /** `start`, `list`, `call`, `cancelled`, `session-ended`, `sign-in`, `refresh` or `refused-grant`. */
  function events(event: string) {
    const lines = existsSync(`${file}.events`) ? readFileSync(`${file}.events`, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line)).filter((entry) => entry.event === event);
  }

  update({});
  if (type !== 'stdio') await start();
  return {
    transport: type === 'stdio' ? { type, command: process.execPath, args: [serverPath(name), file] } : { type, url },
    update,
    start,
    stop,
    events,
    /** Every call that reached the server, as `{ name, arguments }`. */
    calls: () => events('call').map((call) => ({ name: call.name, arguments: call.arguments })),
    release: () => writeFileSync(`${file}.released`, ''),
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Does what a person does on the OAuth server's page, and gives the address that their browser is sent back to. */
export async function answerSignIn(authorizationUrl: string | URL, decision: 'allow' | 'deny' = 'allow') {
  const body = new URLSearchParams({ decision });
  const answer = await fetch(authorizationUrl, { method: 'POST', body, redirect: 'manual' });
  return new URL(answer.headers.get('location'));
}
