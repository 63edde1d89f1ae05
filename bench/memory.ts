import { setTimeout as sleep } from 'node:timers/promises';
import { createStorage } from '@/e2e/support/database';
import { runLoad } from './support/load';
import { residentMegabytes, startShipped, visitPages } from './support/targets';

// Resident memory over a million calls, and the time from a restart to /healthz while two servers hang.

const calls = Number(process.env.BENCH_CALLS ?? 1_000_000);
const hanging = { type: 'stdio', command: process.execPath, args: ['-e', 'process.stdin.resume()'] };
const rows: Record<string, object> = {};

for (const kind of process.env.TEST_DATABASE_URL ? ['embedded', 'postgres'] : ['embedded']) {
  const storage = await createStorage(kind);
  const { gatehouse, cookie, targetFor } = await startShipped({ storage });
  try {
    const target = await targetFor('stdio');
    await gatehouse.stop();
    await gatehouse.start();
    await visitPages(gatehouse, cookie);
    await sleep(3000);
    const megabytes = [residentMegabytes(gatehouse.pid())];
    for (let made = 0; made < calls;) {
      made += (await runLoad(target, { era: 'legacy', tool: 'get_small', clients: 16, seconds: 5 })).calls;
      if (made >= (megabytes.length * calls) / 4) megabytes.push(residentMegabytes(gatehouse.pid()));
    }

    for (const id of ['hangs', 'hangs-too']) {
      await gatehouse.api('POST', '/connections', { id, transport: hanging, connectTimeoutSeconds: 1 });
      await gatehouse.api('PATCH', `/connections/${id}`, { connectTimeoutSeconds: 600 });
    }
    const restarts: string[] = [];
    for (let round = 0; round < 3; round++) {
      await gatehouse.stop();
      const start = performance.now();
      await gatehouse.start();
      if (!(await fetch(`${gatehouse.url}/healthz`)).ok) throw new Error('Gatehouse is not healthy.');
      restarts.push(((performance.now() - start) / 1000).toFixed(1));
    }
    rows[kind] = {
      'MiB at rest, then after each quarter': megabytes.map(Math.round).join(', '),
      'restart, s': restarts.join(', '),
    };
  } finally {
    await gatehouse.close();
    await storage.remove();
  }
}
console.table(rows);
