import { type Era, runLoad, type Target } from './support/load';
import { startInstantHttp, startMcpProxy, startRelay, startShipped, startSupergateway } from './support/targets';

const seconds = Number(process.env.BENCH_SECONDS ?? 60);
const brief = Math.min(seconds, 10);

/** The three measures on one path. Sessions are shared or not, whichever suits the target better. */
async function measure(target: Target, era: Era, sustained: number) {
  const load = { era, tool: 'get_small', clients: 16, seconds: 2 };
  await runLoad(target, { ...load, shareSession: true });
  const shared = await runLoad(target, { ...load, shareSession: true });
  const shareSession = era === 'modern' || shared.perSecond > (await runLoad(target, load)).perSecond;
  const small = await runLoad(target, { ...load, shareSession, seconds: sustained });
  const alone = await runLoad(target, { ...load, clients: 1, seconds: brief / 2 });
  const large = await runLoad(target, { ...load, shareSession, tool: 'get_large', seconds: brief });
  return {
    '16 clients, calls/s': Math.round(small.perSecond),
    '1 client, median ms': Number(alone.medianMs.toFixed(2)),
    '16 clients, 32 KB, calls/s': Math.round(large.perSecond),
  };
}

const rows: Record<string, object> = {};
const peers = [
  ['bare relay', startRelay, ['legacy']],
  ['mcp-proxy', startMcpProxy, ['legacy', 'modern']],
  ['supergateway', startSupergateway, ['legacy', 'modern']],
] as const;
const label = (name: string, era: Era) => `${name}, ${era === 'legacy' ? 2025 : 2026} client`;

for (const [name, start, eras] of peers) {
  for (const era of eras) {
    const peer = await start();
    const sustained = era === 'legacy' && name !== 'bare relay' ? seconds : brief;
    rows[label(name, era)] = await measure(peer, era, sustained).catch((error) => ({
      failed: String(error.message).slice(0, 60),
    }));
    await peer.close();
  }
}

const [{ gatehouse, targetFor }, http] = await Promise.all([startShipped(), startInstantHttp()]);
let worstBacklog = 0;
const watchLog = setInterval(async () => {
  const headers = { authorization: `Bearer ${gatehouse.env.GATEHOUSE_ADMIN_TOKEN}` };
  const metrics = await (await fetch(`${gatehouse.url}/metrics`, { headers })).text();
  worstBacklog = Math.max(worstBacklog, Number(/^gatehouse_journal_backlog (\d+)/m.exec(metrics)?.[1]));
}, 5000);
try {
  await gatehouse.addServer('http', { type: 'http', url: `${http.url}/mcp` });
  rows[label('Gatehouse', 'legacy')] = await measure(await targetFor('stdio'), 'legacy', seconds);
  rows[label('Gatehouse', 'modern')] = await measure(await targetFor('stdio'), 'modern', seconds);
  rows[`${label('Gatehouse', 'legacy')}, HTTP upstream`] = await measure(await targetFor('http'), 'legacy', seconds);
} finally {
  clearInterval(watchLog);
  await Promise.all([gatehouse.close(), http.close()]);
}

console.table(rows);
console.log(`Most calls waiting in the journal, sampled every 5 s: ${worstBacklog}`);
