import { afterAll, expect, test } from 'vitest';
import { line, markup, plantText, text } from '@/e2e/support/awkward-text';
import { runCommand } from '@/e2e/support/backups';
import { eventually } from '@/e2e/support/cards';
import { startGatehouse } from '@/e2e/support/gatehouse';
import { rawClient } from '@/e2e/support/raw-client';
import { httpReceiver, mailReceiver } from '@/e2e/support/receivers';

const [gatehouse, hooks, mail] = await Promise.all([
  startGatehouse({ env: { GATEHOUSE_LOG_LEVEL: 'debug' } }),
  httpReceiver(),
  mailReceiver(),
]);
const { api } = gatehouse;
let planted;
afterAll(() => Promise.all([gatehouse.close(), hooks.close(), mail.close(), planted?.server.close()]));
for (const destination of [
  mail.destination,
  ...['webhook', 'slack'].map((type) => ({ type, url: hooks.url(`/${type}`) })),
]) {
  await api('POST', '/channels', { name: line, kinds: ['card', 'tools-changed'], destination });
}
planted = await plantText(gatehouse);

/** What a terminal would obey, with a little of what stands before it. */
const controlsIn = (output: string) =>
  output.replaceAll('\r\n', '\n').match(/.{0,30}(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu) ?? [];
const download = async (path) =>
  (await fetch(`${gatehouse.url}/api/v1${path}`, { headers: { cookie: planted.person.cookie } })).text();

test('the text reached calls, cards and a withheld result', () => {
  expect(planted.statuses).toEqual(['ran', 'ran', 'withheld', 'pending', 'pending', 'pending']);
});

test.each(['calls', 'changes'])('no cell of the exported %s is a formula, and no row is forged', async (kind) => {
  const csv = await download(`/export/${kind}`);
  const rows = [[]];
  for (const [, quoted, bare, end] of csv.matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') rows.push([]);
  }
  const { items } = await api('GET', `/${kind}?limit=1000`);
  expect(rows.map(({ length }) => length)).toEqual([...Array(items.length + 1).fill(rows[0].length), 0]);
  expect(rows.flat()).toContain(`'${line}`);
  expect(rows.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(controlsIn(csv)).toEqual([]);
});

test.each([
  '/export/calls?format=jsonl',
  '/export/changes?format=jsonl',
  '/connections/shop/report/download',
  '/connections/shop/surface',
  '/approvals',
])('%s can be printed to a terminal', async (path) => {
  const json = await download(path);
  expect(json).toContain(markup);
  expect(controlsIn(json)).toEqual([]);
});

test('the Markdown report gets no markup, link or cell from a name', async () => {
  const report = await download('/connections/shop/report/download?format=markdown');
  expect(report).toContain('planted');
  expect(report).not.toMatch(/[<>[\]]/);
  expect(new Set(report.match(/^\|.*/gm).map((row) => row.split('|').length))).toEqual(new Set([7]));
  expect(controlsIn(report)).toEqual([]);
});

test('notifications carry it as one line of plain text', async () => {
  await eventually(() =>
    expect([hooks.at('/webhook'), hooks.at('/slack'), mail.mails].map(({ length }) => length)).toEqual([4, 4, 4]),
  );
  for (const { body } of hooks.at('/webhook')) {
    expect(body).toContain(markup);
    expect(controlsIn(body)).toEqual([]);
  }
  for (const { body } of hooks.at('/slack'))
    expect(body.match(/<[^>]*>/g)).toEqual([expect.stringMatching(/^<http:[^|]+\|Open in Gatehouse>$/)]);
  for (const { raw } of mail.mails) {
    expect(raw.match(/^content-type: [\w/]+/gim)).toEqual(['Content-Type: text/plain']);
    expect(controlsIn(raw)).toEqual([]);
  }
});

test("an agent's tool list holds no escape", async () => {
  const { tools } = (await rawClient(gatehouse, planted.key).request('tools/list')).result;
  const prose = tools.flatMap(({ title, description, inputSchema }) => [
    title,
    description,
    ...Object.values(inputSchema.properties ?? {}).map((each) => each.description),
  ]);
  expect(prose.join()).toContain(markup);
  expect(controlsIn(prose.join())).toEqual([]);
});

test("the server's own log holds no escape and no forged line", () => {
  const output = gatehouse.output();
  expect(output).toContain('data-planted');
  expect(controlsIn(output)).toEqual([]);
  expect(output).not.toMatch(/^\{"level":60,"msg":"forged"/m);
});

test.each([['reset-password'], ['restore'], ['backup'], ['audit verify --head'], ['bridge'], ['']])(
  '"gatehouse %s" prints no escape that it is given',
  async (command) => {
    const { status, output } = await runCommand(gatehouse.env, ...command.split(' ').filter(Boolean), text);
    expect(status).toBe(1);
    expect(controlsIn(output)).toEqual([]);
  },
);
