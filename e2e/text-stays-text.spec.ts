import { line, markup, pathsOf, plantText } from './support/awkward-text';
import { expect, test, visit } from './support/browser';
import { pages, publicPaths } from './support/pages';
import { httpReceiver } from './support/receivers';

const guarded = pages.filter(({ path }) => !publicPaths.includes(path));

/** Tried again when the page turns out to be a redirect. */
async function readPage(page) {
  let found;
  await expect(async () => {
    found = await page.locator('main:has(h1)').evaluate((main) => ({
      shown: main.textContent,
      elements: [...document.querySelectorAll('[data-planted], a[href="/planted"]')].map(({ outerHTML }) => outerHTML),
    }));
  }).toPass({ timeout: 30_000 });
  return found;
}

test('markup from people, agents and servers stays text on every page, and strangers see none of it', async ({
  page,
  gatehouse,
  request,
}) => {
  test.slow();
  const hooks = await httpReceiver();
  await gatehouse.api('POST', '/channels', { name: line, destination: { type: 'webhook', url: hooks.url('/') } });
  const planted = await plantText(gatehouse);
  const showing = new Set<string>();
  try {
    for (const { path: pattern } of guarded) {
      for (const path of pathsOf(pattern, planted)) {
        await visit(page, path);
        const { shown, elements } = await readPage(page);
        expect.soft(elements, path).toEqual([]);
        expect.soft(shown, path).not.toMatch(/Something went wrong|not be found|not found/i);
        if (shown.includes(markup)) showing.add(pattern);

        // As a page, and as a navigation asks for it.
        for (const headers of [{}, { rsc: '1' }]) {
          const body = await (await request.get(path, { headers })).text();
          expect.soft(body, `${path}, signed out`).toContain('sign-in');
          expect.soft(body, `${path}, signed out`).not.toContain('data-planted');
        }
      }
    }
  } finally {
    hooks.close();
    await planted.server.close();
  }
  const mustShow = [
    '/',
    '/approvals/[id]',
    '/activity/[callId]',
    '/agents',
    '/connections/[id]/tools',
    '/connections/[id]/changes',
    '/screens/withheld/[callId]',
    '/settings/notifications',
  ];
  expect([...showing]).toEqual(expect.arrayContaining(mustShow));
});
