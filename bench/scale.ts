// The time to serve every console page and API list of a large installation.
// BENCH_SIZE is connections, tools in all, and logged calls. With TEST_DATABASE_URL, that server is measured too.
import { createStorage } from '@/e2e/support/database';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { consolePaths } from './support/console-paths';
import { fillLog, furnish, makeSamples } from './support/large-install';
import { percentile } from './support/load';
import { signIn, startInstantHttp } from './support/targets';

const [connections = 0, tools = 0, calls = 0] = (process.env.BENCH_SIZE ?? '50,5000,1000000').split(',').map(Number);
const size = { connections, toolsEach: tools / connections, calls };
if (!Object.values(size).every((count) => Number.isInteger(count) && count > 0) || size.toolsEach < 3) {
  throw new Error('BENCH_SIZE is three numbers, such as 5,500,20000, that give each connection 3 or more tools.');
}

const requests = 21;
// A slow path gets fewer requests, and its p95 is then its worst.
const maxMsEach = 1000;

/** From sending to the last byte, over loopback, after one request that loads the page's code. */
async function measure(url: string, cookie: string) {
  const times: number[] = [];
  let bytes = 0;
  for (let sent = 0, spent = 0; sent <= requests && (sent <= 3 || spent < maxMsEach); sent++) {
    const start = performance.now();
    const response = await fetch(url, { headers: { cookie, 'accept-encoding': 'identity' }, redirect: 'manual' });
    const body = Buffer.from(await response.arrayBuffer());
    const ms = performance.now() - start;
    // A page that fails once it has begun to stream still has status 200.
    if (response.status >= 400 || /E\{\\"digest\\":\\"(?!NEXT_REDIRECT)/.test(body.toString())) {
      throw new Error(`${url} failed, with status ${response.status}.`);
    }
    bytes = body.length;
    if (sent === 0) continue;
    times.push(ms);
    spent += ms;
  }
  return { median: percentile(times, 0.5), p95: percentile(times, 0.95), bytes };
}

const started = performance.now();
const note = (text: string) => console.log(`${Math.round((performance.now() - started) / 1000)} s: ${text}`);
const closers: (() => Promise<unknown>)[] = [];

async function prepare(kind: string, serverUrl: string) {
  const storage = await createStorage(kind);
  closers.push(storage.remove);
  const gatehouse = await startGatehouse({ console: true, storage });
  closers.push(gatehouse.close);
  const cookie = await signIn(gatehouse);
  const seed = await furnish(gatehouse, serverUrl, size);
  note(`${kind} has ${connections} connections and ${tools} tools`);
  await fillLog(gatehouse, seed);
  const paths = await consolePaths(gatehouse, await makeSamples(gatehouse, seed));
  note(`${kind} has logged ${calls} calls`);
  return { kind, gatehouse, cookie, paths };
}

const rows: Record<string, Record<string, number>> = {};
try {
  process.env.TOOLS = String(size.toolsEach);
  const server = await startInstantHttp();
  closers.push(server.close);
  const kinds = process.env.TEST_DATABASE_URL ? ['embedded', 'postgres'] : ['embedded'];
  // Filled side by side, and measured one after the other.
  const preparing = kinds.map((kind) => prepare(kind, server.url));
  await Promise.allSettled(preparing);
  for (const { kind, gatehouse, cookie, paths } of await Promise.all(preparing)) {
    let slowest = { name: '', p95: 0 };
    for (const [name, path] of paths) {
      const { median, p95, bytes } = await measure(gatehouse.url + path, cookie);
      const times = { [`${kind} median ms`]: Math.round(median), [`${kind} p95 ms`]: Math.round(p95) };
      rows[name] = { kB: Math.round(bytes / 1000), ...rows[name], ...times };
      if (p95 > slowest.p95) slowest = { name, p95 };
    }
    await gatehouse.stop();
    note(`${kind} measured; the slowest of ${paths.length} is ${slowest.name}, at ${Math.round(slowest.p95)} ms`);
  }
} finally {
  console.table(rows);
  for (const close of closers.reverse()) await close();
}
