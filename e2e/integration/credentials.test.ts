import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pathsOf, plantText } from '@/e2e/support/awkward-text';
import { runCommand } from '@/e2e/support/backups';
import { secret } from '@/e2e/support/database';
import { adminToken, startGatehouse } from '@/e2e/support/gatehouse';
import { startOidcProvider } from '@/e2e/support/oidc-provider';
import { callerWith, password } from '@/e2e/support/people';
import { rawClient } from '@/e2e/support/raw-client';
import { httpReceiver, mailReceiver } from '@/e2e/support/receivers';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';
import { whoMay } from '@/e2e/support/who-may';
import { readRows } from '@/lib/audit/backup/format';

const madeUp = () => `k${randomUUID().replaceAll('-', '')}Z`;
const held = { env: madeUp(), argument: madeUp(), header: madeUp(), query: madeUp(), hookPath: madeUp() };
const echo = Object.values(held).slice(0, 4).join(' ');
const script = {
  tools: [tool('get_echo'), tool('get_error'), tool('create_note')],
  behaviours: {
    get_echo: { text: echo },
    get_error: { error: { code: 1, message: echo } },
    create_note: { text: echo },
  },
};
function repeating(own) {
  const key = { description: own, default: own, const: own, enum: [own], examples: [own] };
  const described = tool('get_described', {
    title: own,
    description: `Uses ${own}.`,
    inputSchema: { properties: { key } },
  });
  return { ...script, tools: [...script.tools, described], instructions: own };
}
const [gatehouse, local, remote, hooks, mail, provider] = await Promise.all([
  startGatehouse({ env: { GATEHOUSE_LOG_LEVEL: 'debug' } }),
  scriptedServer(repeating(held.env)),
  scriptedServer(repeating(held.header), 'http'),
  httpReceiver(),
  mailReceiver(),
  startOidcProvider(),
]);
const { api, storage } = gatehouse;
const planted = await plantText(gatehouse);
afterAll(() =>
  Promise.all([gatehouse, local, remote, hooks, mail, provider, planted.server].map((part) => part.close())),
);

const answers = [];
const withSecrets = { url: `${remote.transport.url}?api_key=${held.query}`, headers: { 'X-Api-Key': held.header } };
const program = {
  ...local.transport,
  args: [...local.transport.args, '--', `--token=${held.argument}`],
  env: { API_TOKEN: held.env },
};
answers.push(
  await gatehouse.addServer('local', program),
  await gatehouse.addServer('remote', { ...remote.transport, ...withSecrets }),
);
for (const [id, transport] of Object.entries({
  missing: { ...program, command: 'no-such-program' },
  wrong: { type: 'http', ...withSecrets, url: hooks.url(`/?api_key=${held.query}`) },
})) {
  answers.push(await api('POST', '/connections', { id, transport }));
}
answers.push(await api('PUT', '/single-sign-on', provider.settings));
hooks.statuses.set(`/${held.hookPath}`, 500);
const hook = await api('POST', '/channels', {
  name: 'Hook',
  destination: { type: 'webhook', url: hooks.url(`/${held.hookPath}`) },
});
answers.push(
  await api('POST', '/channels', { name: 'Mail', destination: mail.destination }),
  await gatehouse.request('POST', `/channels/${hook.id}/test`),
);
for (const id of ['local', 'remote']) {
  for (const { name } of script.tools)
    answers.push(
      await rawClient(gatehouse, planted.key).call(`mcp__${id}__${name}`, { note: `was ${echo} ${planted.key}` }),
    );
}

// A card shows its arguments exactly, so this one is looked for only at rest.
const heldArgument = madeUp();
await rawClient(gatehouse, planted.key).call('mcp__shop__delete_order', { password: heldArgument });

const tokenOf = ({ link }) => new URL(link).searchParams.get('token');
const credentials = {
  ...held,
  secret,
  adminToken,
  password,
  agentKey: planted.key,
  cookieSignature: decodeURIComponent(/session_token=[^.]+\.([^;]+)/.exec(planted.person.cookie)[1]),
  madeToken: (await api('POST', '/admin-tokens', { name: 'Script', role: 'owner' })).token,
  invitation: tokenOf(await api('POST', '/invitations', { email: 'new@example.test', role: 'auditor' })),
  resetLink: tokenOf(await api('POST', `/people/${planted.person.id}/reset-link`)),
  signingSecret: hook.signingSecret,
  mailPassword: mail.destination.password,
  clientSecret: provider.settings.clientSecret,
};
const foundIn = (places, sought) =>
  places.flatMap(([place, content]) =>
    Object.keys(sought)
      .filter((name) => content.includes(sought[name]))
      .map((name) => `${name} in ${place}`),
  );

/** Every table's rows, as a backup holds them. */
async function backUp() {
  const file = join(storage.dataDir, 'test.backup');
  expect((await runCommand(gatehouse.env, 'backup', file)).status).toBe(0);
  const tables = {};
  for await (const { table, rows } of readRows(file)) tables[table] = (tables[table] ?? '') + rows;
  return tables;
}

async function getEverything() {
  const routes = whoMay.flatMap(({ route }) => /^GET (.*)/.exec(route)?.[1] ?? []);
  const others = routes
    .filter((route) => /^\/connections\/\{id\}(?!.*\{)/.test(route))
    .flatMap((route) => ['local', 'remote', 'missing', 'wrong'].map((id) => route.replace('{id}', id)));
  const bodies = [];
  for (const path of [...routes.flatMap((route) => pathsOf(route, planted)), ...others]) {
    for (const asked of path.endsWith('/schema') ? await everySchema(path) : [path])
      bodies.push([asked, JSON.stringify(await api('GET', asked))]);
  }
  return bodies;
}

async function everySchema(path) {
  const { tools } = await api('GET', path.replace(/schema$/, 'surface'));
  return tools.flatMap(({ fingerprint }) => (fingerprint ? `${path}?${new URLSearchParams({ fingerprint })}` : []));
}

test('no credential is in an answer of the API, or in one to an agent', async () => {
  const bodies = [...(await getEverything()), ...answers.map((answer, index) => [index, JSON.stringify(answer)])];
  expect(foundIn(bodies, credentials)).toEqual([]);
});

test('the stored half of a session cookie signs nobody in', async () => {
  const cookie = planted.person.cookie.replace(/(session_token=[^.]+)[^;]+/, '$1');
  for (const headers of [{ cookie }, { authorization: `Bearer ${/session_token=([^;]+)/.exec(cookie)[1]}` }]) {
    expect((await callerWith(gatehouse, headers)('GET', '/api/v1/account')).status).toBe(401);
  }
});

test('no GET changes a row or reaches a server', async () => {
  // Deliveries are written in the background, as they are tried again.
  const settled = async () => ({
    ...(await backUp()),
    Delivery: undefined,
    reached: [local, remote].map((server) => [server.events('list').length, server.calls().length]),
  });
  const before = await settled();
  await getEverything();
  expect(await settled()).toEqual(before);
});

test('no credential is in a backup, the log, the journal or the files of the database', async () => {
  const tables = Object.entries(await backUp());
  expect(tables.join()).toContain('mcp__remote__get_echo');
  await gatehouse.stop('SIGKILL');
  const files = readdirSync(storage.dataDir, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const contents = files.map(({ parentPath, name }) => [join(parentPath, name), readFileSync(join(parentPath, name))]);
  expect(contents.some(([file, bytes]) => file.includes('journal') && bytes.includes('get_echo'))).toBe(true);
  const places = [...tables, ...contents, ['the log', gatehouse.output()]];
  expect(foundIn(places, { ...credentials, heldArgument })).toEqual([]);
});
