import { afterAll, beforeAll, expect, it } from 'vitest';
import { eventually } from '@/e2e/support/cards';
import { connectClient } from '@/e2e/support/clients';
import { freePort, startGatehouse } from '@/e2e/support/gatehouse';
import { scriptedServer, tool } from '@/e2e/support/servers/scripted-server';

let gatehouse;
let server;

/** All that a start that fails prints. */
const failureOf = (options) =>
  startGatehouse(options).then(
    (started) => started.close(),
    (error) => error.message.split('\n').slice(1).join('\n').trim(),
  );

beforeAll(async () => {
  [gatehouse, server] = await Promise.all([
    startGatehouse(),
    scriptedServer({ tools: [tool('get_slowly')], behaviours: { get_slowly: { hold: true } } }),
  ]);
});
afterAll(() => Promise.all([gatehouse?.close(), server?.close()]));

it('says in one sentence that the port is taken', async () => {
  const { PORT } = gatehouse.env;
  expect(await failureOf({ env: { PORT } })).toBe(
    `Port ${PORT} is already in use; stop what is using it, or set PORT to another.`,
  );
});

it('says in one sentence that the data folder is locked', async () => {
  expect(await failureOf({ storage: gatehouse.storage })).toMatch(/^Another Gatehouse [^\n]*$/);
});

it('says in one sentence, without the password, that the database cannot be reached', async () => {
  const failure = await failureOf({
    env: { DATABASE_URL: `postgres://user:hidden-password@127.0.0.1:${await freePort()}/none` },
  });
  expect(failure).toMatch(/^[^\n]*database[^\n]*$/);
  expect(failure).not.toContain('hidden-password');
});

it('serves health to anyone, and metrics only to an admin token', async () => {
  expect((await fetch(`${gatehouse.url}/healthz`)).status).toBe(200);
  expect((await fetch(`${gatehouse.url}/metrics`)).status).toBe(401);
  const headers = { authorization: `Bearer ${gatehouse.env.GATEHOUSE_ADMIN_TOKEN}` };
  expect(await (await fetch(`${gatehouse.url}/metrics`, { headers })).text()).toMatch(/^gatehouse_ready 1$/m);
});

it('describes its API, and answers a wrong request with an error that names the cause', async () => {
  const { paths } = await gatehouse.api('GET', '/openapi.json');
  expect(paths['/approvals/{id}/decision'].post.requestBody.content['application/json'].schema.required).toEqual([
    'decision',
  ]);
  expect(await gatehouse.request('POST', '/agents', { name: 1 })).toMatchObject({
    status: 400,
    body: { error: { code: 'invalid-input', message: expect.stringContaining('name') } },
  });
  expect((await gatehouse.request('GET', '/nothing')).body.error.code).toBe('not-found');
  expect((await gatehouse.request('PUT', '/agents')).body.error.code).toBe('method-not-allowed');
});

it('lets a running call finish on SIGTERM, logs it, and ends its server', async () => {
  await gatehouse.addServer('slow', server.transport);
  const agent = await connectClient(gatehouse, (await gatehouse.addAgent()).key);
  const answer = agent.call('mcp__slow__get_slowly');
  await eventually(() => expect(server.calls()).toHaveLength(1));
  const stopped = gatehouse.stop('SIGTERM');
  await eventually(() => expect(gatehouse.output()).toContain('stopping'));
  server.release();
  expect((await answer).outcome.status).toBe('ran');
  expect(await stopped).toBe(0);
  expect(() => process.kill(server.events('start').at(-1).pid, 0)).toThrow('ESRCH');
  await agent.close();

  await gatehouse.start();
  expect((await gatehouse.api('GET', '/calls')).items).toMatchObject([{ status: 'ran' }]);
});
