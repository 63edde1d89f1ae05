import { afterAll, expect, test } from 'vitest';
import { decide, eventually } from '@/e2e/support/cards';
import { outcomeOf } from '@/e2e/support/clients';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { rawClient } from '@/e2e/support/raw-client';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { wholeLog } from '@/e2e/support/whole-log';

const kills = Number(process.env.TEST_KILLS ?? 3);
const base = ['get_order', 'get_never', 'delete_order', 'delete_never'];
const spares = Array.from({ length: 7 }, (_, index) => `get_spare_${index}`);
const behaviours = { get_never: { hold: true }, delete_never: { hold: true }, delete_order: { delayMs: 20 } };
// Over HTTP, so that the server and its record of calls outlive each kill.
const [gatehouse, server] = await Promise.all([
  startGatehouse(),
  scriptedServer({ tools: [...base, ...spares].map((name) => tool(name)), behaviours }, 'http'),
]);
afterAll(() => Promise.all([gatehouse.close(), server.close()]));
await gatehouse.addServer('shop', server.transport, base);
const agent = rawClient(gatehouse, (await gatehouse.addAgent({ holdSeconds: 0 })).key);

let serial = 0;
let lastSave = 0;
const answered = new Set<number>();
const decided = new Map<string, string>();
const approvable = new Set<number>();
let unsettled: string[] = [];

const call = async (name, args) => outcomeOf(await agent.call(name, args));
const resume = (approvalId) => call('gatehouse_resume', { approvalId });

async function read(name = 'get_order') {
  const n = ++serial;
  expect((await call(`mcp__shop__${name}`, { n })).status).toBe('ran');
  answered.add(n);
}

async function answerCard(name = 'delete_order') {
  const n = ++serial;
  const { approvalId } = await call(`mcp__shop__${name}`, { n });
  const decision = name === 'delete_order' && n % 4 === 0 ? 'decline' : 'approve';
  unsettled.push(approvalId);
  if (decision === 'approve') approvable.add(n);
  expect((await decide(gatehouse, approvalId, decision)).status).toBe(200);
  decided.set(approvalId, decision);
  expect((await resume(approvalId)).status).toBe(decision === 'approve' ? 'ran' : 'declined');
  if (decision === 'approve') answered.add(n);
}

// The name that no tool has tells which save the stored grants came from.
const picksOf = (save) => [...base, spares[save % spares.length], `save_${save}`];

async function saveGrants() {
  await gatehouse.api('PUT', '/connections/shop/grants', { allowedToolNames: picksOf(lastSave + 1) });
  lastSave++;
}

async function killUnderLoad(round) {
  let killed = false;
  const failures = [];
  const untilKilled = async (step) => {
    try {
      while (!killed) await step();
    } catch (error) {
      // Only a broken connection is the kill's doing.
      if (!killed || !(error instanceof TypeError)) failures.push(error);
    }
  };
  const steps = [() => read('get_never'), () => answerCard('delete_never'), read, read, read, answerCard, answerCard];
  const [enoughCards, enoughSaves] = [decided.size + 6 + (round % 5), lastSave + 2];
  const load = Promise.all([...steps, saveGrants].map(untilKilled));
  await eventually(() => {
    if (failures.length > 0) return;
    expect(decided.size >= enoughCards && lastSave >= enoughSaves).toBe(true);
    expect(server.calls().filter(({ name }) => name.endsWith('never'))).toHaveLength(2 * round);
  }).finally(() => {
    killed = true;
    return gatehouse.stop('SIGKILL');
  });
  await load;
  expect(failures).toEqual([]);
}

async function expectGrantsKept() {
  const { admitted, allowlistedButAbsent } = await gatehouse.api('GET', '/connections/shop/report');
  const stored = [...admitted.map(({ remoteName }) => remoteName), ...allowlistedButAbsent];
  // The save that was under way may have been committed, but only whole.
  expect([picksOf(lastSave), picksOf(lastSave + 1)]).toContainEqual(stored);
}

async function expectDecisionsKept() {
  for (const id of unsettled) {
    const { status, outcome } = await gatehouse.api('GET', `/approvals/${id}`);
    if (decided.has(id)) expect(status).toMatch(decided.get(id) === 'approve' ? /approved|done/ : /declined/);
    // As an agent that heard nothing would.
    expect((await resume(id)).status).toMatch(
      { approved: 'ran', done: outcome === 'unknown' ? 'unknown' : 'duplicate' }[status] ?? status,
    );
  }
  unsettled = [];
}

test(`${kills} kills under load lose nothing and run nothing twice`, { timeout: kills * 120_000 }, async ({
  annotate,
}) => {
  for (let round = 1; round <= kills; round++) {
    await killUnderLoad(round);
    await gatehouse.start();
    await eventually(async () => expect((await gatehouse.api('GET', '/connections/shop')).status).toBe('connected'));
    await expectGrantsKept();
    await expectDecisionsKept();
  }

  const reached = server.calls().map(({ name, arguments: { n } }) => ({ name, n }));
  // A resume that is only told of a lost answer is a call of its own, which sends nothing.
  const sent = (await wholeLog(gatehouse)).filter(
    ({ status, reason }) => status === 'ran' || (status === 'unknown' && reason !== 'answer-lost'),
  );
  const logged = new Map(sent.map((entry) => [entry.arguments.n, entry.status]));
  expect(new Set(reached.map(({ n }) => n)).size, 'calls that reached the server once').toBe(reached.length);
  expect(logged.size, 'calls that were logged once').toBe(sent.length);
  expect(reached.filter(({ n }) => !logged.has(n))).toEqual([]);
  expect(reached.filter(({ name, n }) => name.endsWith('never') && logged.get(n) !== 'unknown')).toEqual([]);
  expect(reached.filter(({ name, n }) => name.startsWith('delete') && !approvable.has(n))).toEqual([]);
  expect([...answered].filter((n) => logged.get(n) !== 'ran')).toEqual([]);
  expect(await gatehouse.api('POST', '/chain/verify', {})).toMatchObject({ problem: null });

  const unknown = sent.filter(({ status }) => status === 'unknown').length;
  await annotate(`${reached.length} calls sent, ${unknown} unknown, ${decided.size} decisions, ${lastSave} saves`);
});
