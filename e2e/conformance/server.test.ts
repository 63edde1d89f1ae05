import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { decide, pendingCards } from '@/e2e/support/cards';
import { freePort, startGatehouse } from '@/e2e/support/gatehouse';
import { password, tokenOf } from '@/e2e/support/identity';
import { httpServerForTest } from '@/e2e/support/servers/open-upstream';
import { type Check, runSuite, suiteCommand } from './run-suite';
import { createAdapter } from './server-adapter';
import { excludedServerScenarios, failingChecks, isExcluded } from './server-exclusions';
import { createSuiteUpstream } from './server-upstream';

const [gatehouse, listing] = await Promise.all([startGatehouse(), suiteCommand(['list'])]);
afterAll(() => gatehouse.close());

/** The scenarios that the suite lists under a heading, each with the revisions that it is for. */
function listed(heading: string) {
  const section = listing.split('\n\n').find((text) => text.startsWith(heading));
  return [...section.matchAll(/- (\S+) \[(.+)\]/g)].map(([, name, revisions]) => ({
    name,
    revisions: revisions.replace('extension', '2026-07-28'),
  }));
}

/** Each failure and warning, with its message. Every scenario gets `wire-schema-valid`, so that alone is no pass. */
function faultsOf(name: string, checks: Check[] = []) {
  const faults = checks.filter(({ status }) => status === 'FAILURE' || status === 'WARNING');
  const checked = checks.some(({ id, status }) => status === 'SUCCESS' && id !== 'wire-schema-valid');
  return {
    ...Object.fromEntries(faults.map(({ id, errorMessage }) => [`${name}: ${id}`, errorMessage])),
    ...(!checked && { [name]: 'Nothing was checked' }),
  };
}

/** A task is a card, so the owner has the suite's jobs ask, and approves all but those that it means to cancel. */
async function playOwner(id: string) {
  for (const remoteName of ['slow_compute', 'failing_job', 'protocol_error_job'])
    await gatehouse.api('POST', `/connections/${id}/rules`, { remoteName, mode: 'ask', conditions: [] });
  let present = true;
  const approving = (async () => {
    for (; present; await sleep(100))
      for (const card of await pendingCards(gatehouse))
        if (card.arguments.seconds !== 60) await decide(gatehouse, card.id, 'approve');
  })();
  onTestFinished(() => {
    present = false;
    return approving;
  });
}

test.each([
  ['2025-11-25', 11],
  ['2026-07-28', 18],
])(
  'as a server, passes every scenario of %s that applies',
  async (revision, count) => {
    const upstream = { type: 'http', url: await httpServerForTest(createSuiteUpstream()) };
    const { admitted } = await gatehouse.addServer(revision, upstream);
    const { key } = await gatehouse.addAgent({ connectionIds: [revision] });
    const names = new Map(admitted.map(({ remoteName, publishedName }) => [remoteName, publishedName]));
    const url = `${await httpServerForTest(createAdapter(gatehouse.url, key, names))}/mcp`;
    await playOwner(revision);
    const run = async (...args) => (await runSuite(['server', '--url', url, '--timeout', '120000', ...args])).scenarios;

    const results = await run('--requirements', revision);
    const applicable = listed('Server').filter(
      ({ name, revisions }) => revisions.includes(revision) && !isExcluded(name),
    );
    const expected = Object.fromEntries(failingChecks[revision].map((check) => [check, expect.any(String)]));
    const faultsIn = (name) => faultsOf(name, results.get(`server-${name}`));

    // This scenario waits only half a second for some answers, which a busy machine can miss.
    const hurried = 'server-stateless';
    const missedAny = () => Object.keys(faultsIn(hurried)).some((id) => !expected[id]);
    for (let tries = 8; tries > 0 && results.has(`server-${hurried}`) && missedAny(); tries--)
      for (const [name, checks] of await run('--scenario', hurried, '--spec-version', revision))
        results.set(name, checks);

    expect(Object.assign({}, ...applicable.map(({ name }) => faultsIn(name)))).toEqual(expected);
    expect(applicable).toHaveLength(count);
  },
  300_000,
);

test('as an authorization server, passes every scenario', async () => {
  const issuer = `${gatehouse.url}/api/auth`;
  const post = (path: string, body: object, cookie = '') =>
    fetch(`${issuer}/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: gatehouse.url, cookie },
      body: JSON.stringify(body),
    });
  const { link } = await gatehouse.api('POST', '/invitations', { email: 'owner@example.test', role: 'owner' });
  const joined = await post('invitation/accept', { token: tokenOf(link), name: 'The owner', password });
  const cookie = joined.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const port = await freePort();
  const client = { redirect_uris: [`http://127.0.0.1:${port}/callback`], token_endpoint_auth_method: 'none' };
  const { client_id } = await (await post('oauth2/register', client)).json();

  /** The suite prints an address and waits for a person, so this does what the consent page does. */
  async function consent(address: string) {
    const page = (await fetch(address, { headers: { cookie }, redirect: 'manual' })).headers.get('location');
    const query = new URL(page, address).search.slice(1);
    const { url } = await (await post('consent/decide', { query, agent: { name: 'Suite' } }, cookie)).json();
    await fetch(url);
  }

  const { scenarios } = await runSuite(
    [
      'authorization',
      '--url',
      issuer,
      '--client-id',
      client_id,
      '--resource',
      `${gatehouse.url}/mcp`,
      '--port',
      `${port}`,
    ],
    (line) => line.startsWith(`${issuer}/oauth2/authorize?`) && consent(line),
  );
  const names = listed('Authorization').map(({ name }) => name);
  expect(names.map((name) => faultsOf(name, scenarios.get(`authorization-server-${name}`)))).toEqual([{}, {}]);
});

test('every server scenario is of a revision that is run, and the manual lists all that is left out', () => {
  const unreached = listed('Server').filter(({ revisions }) => !/2025-11-25|2026-07-28/.test(revisions));
  const checks = Object.values(failingChecks).flatMap((list) => list.map((check) => check.split(': ')[1]));
  const page = readFileSync('docs/conformance.md', 'utf8');
  expect(unreached).toEqual([]);
  expect([...excludedServerScenarios, ...checks].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
