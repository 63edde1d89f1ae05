import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { findBrowser } from '@/e2e/support/browser-path';
import { connect, percentile, runLoad } from './support/load';
import { instantTransport, startShipped } from './support/targets';

// Long tool lists, cards and held calls, through /mcp and an open browser.

const { gatehouse, cookie, targetFor } = await startShipped();
const rows: Record<string, string> = {};
const now = () => performance.timeOrigin + performance.now();
const spread = (times: number[]) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)} ms`;
const load = { era: 'legacy', tool: 'get_small', clients: 16, seconds: 10 } as const;
const rate = async (target: Parameters<typeof runLoad>[0]) => Math.round((await runLoad(target, load)).perSecond);

async function pendingCard(): Promise<string> {
  for (;;) {
    const [card] = (await gatehouse.api('GET', '/approvals?status=pending&limit=1')).items;
    if (card) return card.id;
    await sleep(5);
  }
}

async function longLists() {
  const few = await targetFor('stdio', { connectionIds: ['stdio'] });
  await rate(few);
  const withTen = await rate(few);
  await gatehouse.addServer('many', instantTransport(1000), undefined, { maxTools: 1000 });
  const many = await targetFor('many', { connectionIds: ['many'] });
  const client = await connect(many, 'legacy');
  const times: number[] = [];
  for (let round = 0; round < 200; round++) {
    const start = now();
    const { text } = await client.request('tools/list');
    times.push(now() - start);
    if (JSON.parse(text).result.tools.length !== 1003) throw new Error('The list is not whole.');
  }
  await client.close();
  rows['tools/list, 1,000 tools'] = spread(times);
  rows['calls/s with 10 and with 1,000 tools'] = `${withTen}, ${await rate(many)}`;
}

async function cards() {
  const client = await connect(await targetFor('stdio'), 'legacy');
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ extraHTTPHeaders: { cookie } });
  await page.goto(`${gatehouse.url}/approvals`);
  const visible: number[] = [];
  const dispatched: number[] = [];
  for (let round = 0; round < 30; round++) {
    await sleep(1200);
    const order = `card-${round}-end`;
    const shown = page.evaluate(`new Promise((resolve) => new MutationObserver(() => {
      if (document.body.innerText.includes('${order}')) resolve(performance.timeOrigin + performance.now());
    }).observe(document.body, { childList: true, subtree: true, characterData: true }))`);
    await sleep(50);
    const called = now();
    const answer = client.call('delete_order', order);
    visible.push(Number(await shown) - called);
    const id = await pendingCard();
    await sleep(300);
    const approved = now();
    await gatehouse.api('POST', `/approvals/${id}/decision`, { decision: 'approve' });
    // The server begins its answer with the time at which the call reached it.
    dispatched.push(Number(/\n([\d.]+)</.exec(await answer)?.[1]) - approved);
  }
  await Promise.all([browser.close(), client.close()]);
  rows['call to card visible in a browser'] = spread(visible);
  rows['Approve to the call reaching the server'] = spread(dispatched);
}

async function heldCalls() {
  const other = await targetFor('stdio');
  const before = [await rate(other), await rate(other)];
  const held = [];
  for (let agent = 0; agent < 10; agent++) {
    const target = await targetFor('stdio', { holdSeconds: 600 });
    for (let call = 0; call < 100; call++) held.push(await connect(target, 'modern'));
  }
  let answered = 0;
  for (const client of held) client.call('delete_order').catch(() => answered++);
  while ((await gatehouse.api('GET', '/attention')).pendingCards < 1000) await sleep(200);
  const during = [await rate(other), await rate(other)];
  if (answered > 0) throw new Error(`${answered} calls were not held.`);
  await Promise.all(held.map((client) => client.close()));
  rows['calls/s with none and with 1,000 held, two runs each'] = `${before.join(' and ')}, ${during.join(' and ')}`;
}

try {
  await longLists();
  await cards();
  await heldCalls();
} finally {
  await gatehouse.close();
}
console.table(rows);
