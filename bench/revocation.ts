import { createStorage } from '@/e2e/support/database';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { instantTransport } from './support/targets';

if (!process.env.TEST_DATABASE_URL) throw new Error('Set TEST_DATABASE_URL to a Postgres that may create databases.');

const rounds = 200;
const storage = await createStorage('postgres');
const folder = await createStorage('embedded');
const one = await startGatehouse({ storage });
const other = await startGatehouse({ storage: { ...storage, dataDir: folder.dataDir } });

async function untilOtherAnswers(status: number, key: string) {
  for (;;) {
    const response = await fetch(`${other.url}/mcp`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${key}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: 'mcp__instant__get_small' },
      }),
    });
    await response.text();
    if (response.status === status) return;
  }
}

try {
  await one.addServer('instant', instantTransport());
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const { id, key } = await one.addAgent();
    await untilOtherAnswers(200, key);
    // From before the request: the other instance may well refuse before this one has answered.
    const start = performance.now();
    const refused = untilOtherAnswers(401, key).then(() => times.push(performance.now() - start));
    await Promise.all([one.api('DELETE', `/agents/${id}`), refused]);
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.ceil(share * rounds) - 1]?.toFixed(1));
  console.log(`From asking one instance to revoke an agent to its first refusal on the other, ${rounds} times:`);
  console.table([{ 'median ms': at(0.5), 'p95 ms': at(0.95), 'slowest ms': at(1) }]);
} finally {
  await Promise.all([one.close(), other.close()]);
  await Promise.all([storage.remove(), folder.remove()]);
}
