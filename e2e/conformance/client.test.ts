import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { httpServerForTest } from '@/e2e/support/servers/open-upstream';
import { playScenario } from './client-driver';
import { excludedClientScenarios } from './client-exclusions';
import { runSuite } from './run-suite';

async function play(req, res) {
  const scenario = await json(req);
  // Several scenarios pass only if the sign-in is refused, so an error is no verdict.
  if (!excludedClientScenarios.has(scenario.name))
    await playScenario(scenario).catch((error) => res.write(error.message));
  res.end();
}

test.each([
  ['2025-03-26', ['--suite', 'backcompat', '--spec-version', '2025-03-26'], 2],
  ['2025-11-25', ['--requirements', '2025-11-25'], 18],
  ['2026-07-28', ['--requirements', '2026-07-28'], 32],
])(
  'as a client, passes every scenario of %s that applies',
  async (_revision, selection, count) => {
    const command = `node e2e/conformance/client-command.mjs ${new URL(await httpServerForTest(play)).port}`;
    const { scenarios } = await runSuite(['client', '--command', command, '--timeout', '200000', ...selection]);
    const applicable = [...scenarios].filter(([name]) => !excludedClientScenarios.has(name));

    const faults = applicable.flatMap(([name, checks]) => [
      ...checks
        .filter(({ status }) => status === 'FAILURE' || status === 'WARNING')
        .map(({ id, errorMessage }) => `${name}: ${id}: ${errorMessage}`),
      ...(checks.some(({ status }) => status === 'SUCCESS') ? [] : [`${name}: nothing was checked`]),
    ]);
    expect(faults).toEqual([]);
    expect(applicable).toHaveLength(count);
  },
  240_000,
);

test('the manual lists each excluded scenario', () => {
  const page = readFileSync('docs/conformance.md', 'utf8');
  expect([...excludedClientScenarios].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
