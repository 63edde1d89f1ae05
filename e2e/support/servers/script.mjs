// What the scripted servers share: the script file, the record of what they were asked, and how a tool behaves.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { transport: { type: 'string', default: 'stdio' }, port: { type: 'string', default: '0' } },
});
export const { transport, port } = values;
const [file] = positionals;

let text = readFileSync(file, 'utf8');
export function script() {
  reread();
  return JSON.parse(text);
}

export const record = (event, fields) =>
  appendFileSync(`${file}.events`, `${JSON.stringify({ event, pid: process.pid, ...fields })}\n`);

const listeners = new Set();
export const onChange = (listener) => listeners.add(listener);

function reread() {
  const next = existsSync(file) ? readFileSync(file, 'utf8') : text;
  if (next === text) return;
  text = next;
  if (!script().silent) for (const listener of listeners) listener();
}
setInterval(reread, 20).unref();
record('start');

export function listTools({ cursor } = {}) {
  record('list');
  while (script().freezeOnList) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  const { tools, pageSize = tools.length, loopCursor } = script();
  const start = Number(cursor ?? 0);
  const end = start + pageSize;
  const nextCursor = end < tools.length ? String(end) : loopCursor;
  return { tools: tools.slice(start, end), ...(nextCursor !== undefined && { nextCursor }) };
}

export async function callTool({ name, arguments: args, _meta }, { signal, notify, ask }) {
  record('call', { name, arguments: args });
  const cancelled = () => record('cancelled', { name });
  signal.addEventListener('abort', cancelled);
  const behaviour = script().behaviours?.[name] ?? {};
  for (let progress = 1; progress <= (behaviour.progress ?? 0) && _meta?.progressToken !== undefined; progress++) {
    const params = { progressToken: _meta.progressToken, progress, total: behaviour.progress, message: 'Working' };
    await notify({ method: 'notifications/progress', params });
  }
  if (behaviour.delayMs) await sleep(behaviour.delayMs, undefined, { signal });
  while (behaviour.hold && !existsSync(`${file}.released`)) await sleep(10, undefined, { signal });
  signal.removeEventListener('abort', cancelled);
  if (behaviour.stderr) console.error(behaviour.stderr);
  if (behaviour.exit !== undefined) process.exit(behaviour.exit);
  if (behaviour.error) throw Object.assign(new Error(behaviour.error.message), behaviour.error);
  if (behaviour.result) return behaviour.result;

  let reply = behaviour.text?.repeat(behaviour.repeat ?? 1) ?? JSON.stringify({ tool: name, arguments: args });
  if (behaviour.env) reply = JSON.stringify(process.env);
  if (behaviour.ask) reply = await ask(behaviour.ask).then(JSON.stringify, (error) => error.message);
  return { content: [{ type: 'text', text: reply }] };
}
