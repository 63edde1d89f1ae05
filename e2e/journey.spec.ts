import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, expectAccessible, leaveBy, owner, visit } from './support/browser';
import { connectClient, realServer } from './support/clients';
import { startGatehouse } from './support/gatehouse';

const folder = mkdtempSync(join(tmpdir(), 'gatehouse-journey-'));
const memoryFile = join(folder, 'memory.jsonl');

// As a newcomer starts it: no admin token and no secret, so that nothing can be done but through the browser.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async gatehouse({}, use) {
    const env = { GATEHOUSE_ADMIN_TOKEN: undefined, GATEHOUSE_SECRET: undefined, DATABASE_URL: undefined };
    const gatehouse = await startGatehouse({ console: true, env, storage: { dataDir: join(folder, 'data') } });
    await use(gatehouse);
    await gatehouse.close();
    rmSync(folder, { recursive: true });
  },
});
test.use({ signedIn: false });

const picks = { read_graph: 'Read only', create_entities: 'Read and write', delete_entities: 'Read and write' };
const published = Object.keys(picks).map((name) => `mcp__memory__${name}`);
const entity = (name) => ({ name, entityType: 'note', observations: [] });

test('from the printed link to an approved call, and all of it still there after a restart', async ({
  page,
  gatehouse,
}) => {
  test.slow();
  const press = (name, scope = page) => scope.getByRole('button', { name, exact: true }).click();
  const follow = (name) => page.getByRole('link', { name }).first().click();
  const ticked = page.getByRole('list', { name: 'First steps' }).getByRole('heading', { name: /: done$/ });
  const cardOf = (name) => page.getByRole('article').filter({ hasText: name });
  let key: string;
  let agent;
  const externalTools = async () => (await agent.toolNames()).filter((name) => !name.startsWith('gatehouse_')).sort();
  const remembered = async () =>
    JSON.parse((await agent.call('mcp__memory__read_graph')).body).entities.map(({ name }) => name);

  async function expectReport() {
    await visit(page, '/connections/memory/report');
    const unpicked = page.locator('section', { hasText: 'not-in-operator-allowlist' }).last();
    for (const name of [
      'create_relations',
      'add_observations',
      'delete_observations',
      'delete_relations',
      'search_nodes',
      'open_nodes',
    ]) {
      await expect(unpicked).toContainText(name);
    }
    await expect(unpicked).not.toContainText('read_graph');
  }

  await test.step('create the owner', async () => {
    await visit(page, gatehouse.setupLink());
    await page.getByLabel('Name').fill(owner.name);
    await page.getByLabel('Email').fill(owner.email);
    await page.getByLabel('Password').fill(owner.password);
    await leaveBy(page, 'Create account');
    await expect(page.getByRole('heading', { name: 'Welcome to Gatehouse' })).toBeVisible();
    await expect(ticked).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('add the memory server', async () => {
    const { command, args } = realServer('memory');
    await follow('Add a server');
    await page.getByLabel('Paste a command or URL').fill(`MEMORY_FILE_PATH="${memoryFile}" "${command}" "${args[0]}"`);
    await press('Continue');
    await page.getByLabel('Name', { exact: true }).fill('Memory');
    await press('Connect');
    await expect(page).toHaveURL('/connections/memory/tools');
    await follow('Overview');
    await expect(ticked).toHaveCount(1);
  });

  await test.step('tick some of its tools', async () => {
    await follow('Pick tools');
    for (const [name, choice] of Object.entries(picks)) {
      await page
        .getByRole('radiogroup', { name: `Access to ${name}`, exact: true })
        .getByRole('radio', { name: choice })
        .click();
    }
    await press('Save picks');
    await expect(page.getByRole('region', { name: 'Unsaved picks' })).toBeHidden();
    await follow('Overview');
    await expect(ticked).toHaveCount(2);
  });

  await test.step('create an agent, whose client sees only the ticked tools', async () => {
    await follow('Create an agent');
    await page.getByLabel('Name').fill('Assistant');
    await press('Create agent');
    key = await page.getByRole('figure', { name: 'agent key' }).locator('code').innerText();
    await follow('Done');
    await follow('Overview');
    await expect(page.getByRole('heading', { name: 'Overview', level: 1 })).toBeVisible();
    agent = await connectClient(gatehouse, key);
    expect(await externalTools()).toEqual(published.toSorted());
    expect((await agent.call('mcp__memory__search_nodes', { query: '' })).outcome).toMatchObject({
      status: 'refused',
      reason: 'not-in-operator-allowlist',
    });
  });

  await test.step('an ordinary write runs, and a read comes back in the envelope', async () => {
    const created = await agent.call('mcp__memory__create_entities', {
      entities: ['Stale', 'Precious', 'Later'].map(entity),
    });
    expect(created.outcome.status).toBe('ran');
    expect((await agent.call('mcp__memory__read_graph')).text).toMatch(
      /^<untrusted-data-[\da-f-]{36} server="Memory" tool="mcp__memory__read_graph"/,
    );
    expect(await remembered()).toEqual(['Stale', 'Precious', 'Later']);
  });

  await test.step('a deletion appears without a reload, and Approve runs it once', async () => {
    await follow('Approvals');
    await expect(page.getByText('Nothing is waiting')).toBeVisible();
    const held = agent.call('mcp__memory__delete_entities', { entityNames: ['Stale'] });
    await expect(cardOf('Stale')).toContainText('Cannot be undone');
    await expect(page).toHaveTitle(/^\(1\) /);
    expect(readFileSync(memoryFile, 'utf8')).toContain('Stale');
    await cardOf('Stale')
      .getByRole('button', { name: /, once$/ })
      .click();
    const { status, approvalId } = (await held).outcome;
    expect(status).toBe('ran');
    await expect(cardOf('Stale')).toContainText('Ran once');
    expect(await remembered()).toEqual(['Precious', 'Later']);

    await agent.call('mcp__memory__create_entities', { entities: [entity('Stale')] });
    expect((await agent.call('gatehouse_resume', { approvalId })).outcome.status).toBe('duplicate');
    expect(await remembered()).toContain('Stale');
  });

  await test.step('Decline never runs it', async () => {
    const held = agent.call('mcp__memory__delete_entities', { entityNames: ['Precious'] });
    await press('Decline', cardOf('Precious'));
    const { status, approvalId } = (await held).outcome;
    expect(status).toBe('declined');
    expect((await agent.call('gatehouse_resume', { approvalId })).outcome.status).toBe('declined');
    expect(await remembered()).toContain('Precious');
  });

  await test.step('the report says why every other tool is absent', expectReport);

  await test.step('all of it survives a restart, a pending card included', async () => {
    await follow('Approvals');
    const interrupted = agent.call('mcp__memory__delete_entities', { entityNames: ['Later'] });
    await expect(cardOf('Later')).toBeVisible();
    await page.goto('about:blank');
    expect(await gatehouse.stop()).toBe(0);
    const { status, approvalId } = (await interrupted).outcome;
    expect(status).toBe('pending');
    await gatehouse.start();

    await expectReport();
    await visit(page, '/approvals?view=recent');
    await expect(page.getByRole('row').getByText(/^(Declined|Ran once)$/)).toHaveText(['Declined', 'Ran once']);
    await visit(page, '/connections/memory');
    await expect(page.getByText('Connected', { exact: true }).first()).toBeVisible();
    await visit(page, `/approvals/${approvalId}`);
    await page.getByRole('button', { name: /, once$/ }).click();
    await expect(page.getByText('Approved, not run yet')).toBeVisible();
    expect(await externalTools()).toEqual(published.toSorted());
    expect((await agent.call('gatehouse_resume', { approvalId })).outcome.status).toBe('ran');
    expect(await remembered()).toEqual(['Precious', 'Stale']);
    await agent.close();
  });
});
