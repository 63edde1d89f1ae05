import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { watchForProblems } from './browser-checks';
import { type Gatehouse, startGatehouse } from './gatehouse';

export { expectAccessible, leaveBy, visit } from './browser-checks';
export { expect };

export const owner = { name: 'Test owner', email: 'owner@example.test', password: 'a password for tests only' };

interface Running {
  file?: string;
  gatehouse?: Gatehouse;
  ownerCookies?: Awaited<ReturnType<BrowserContext['cookies']>>;
}

interface Fixtures {
  /** A built Gatehouse that the tests of one file share. It is a new one after a test has failed. */
  gatehouse: Gatehouse;
  /** False leaves the page signed out and, unless another test has made one, Gatehouse without an owner. */
  signedIn: boolean;
  /** Invites a person, and gives a page of their own in which they are signed in. */
  pageAs(role: 'owner' | 'approver' | 'auditor', connectionIds?: string[]): Promise<Page>;
}

async function post(context: BrowserContext, path: string, data: object) {
  await expect(await context.request.post(path, { data })).toBeOK();
}

const tokenOf = (link: string) => new URL(link).searchParams.get('token');

export const test = base.extend<Fixtures, { running: Running }>({
  signedIn: [true, { option: true }],

  running: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const running: Running = {};
      await use(running);
      await running.gatehouse?.close();
    },
    { scope: 'worker' },
  ],

  async gatehouse({ running }, use, { file }) {
    if (running.file !== file) {
      await running.gatehouse?.close();
      Object.assign(running, { file, ownerCookies: undefined, gatehouse: await startGatehouse({ console: true }) });
    }
    await use(running.gatehouse);
  },

  baseURL: ({ gatehouse }, use) => use(gatehouse.url),

  async context({ context, gatehouse, running, signedIn }, use) {
    const problems = await watchForProblems(context);
    if (signedIn && running.ownerCookies) await context.addCookies(running.ownerCookies);
    else if (signedIn) {
      await post(context, '/api/auth/setup', { ...owner, token: tokenOf(gatehouse.setupLink()) });
      running.ownerCookies = await context.cookies();
    }
    await use(context);
    expect(problems, 'page errors and CSP violations').toEqual([]);
  },

  async pageAs({ browser, gatehouse }, use) {
    const opened: { context: BrowserContext; problems: string[] }[] = [];
    await use(async (role, connectionIds) => {
      const context = await browser.newContext({ baseURL: gatehouse.url });
      opened.push({ context, problems: await watchForProblems(context) });
      const email = `${role}-${crypto.randomUUID()}@example.test`;
      const { link } = await gatehouse.api('POST', '/invitations', { email, role, connectionIds });
      await post(context, '/api/auth/invitation/accept', {
        token: tokenOf(link),
        name: `Test ${role}`,
        password: owner.password,
      });
      return context.newPage();
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    expect(
      opened.flatMap(({ problems }) => problems),
      'page errors and CSP violations',
    ).toEqual([]);
  },
});
