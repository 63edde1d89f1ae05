import { readFileSync } from 'node:fs';
import { types } from 'node:util';
import { createElement } from 'react';
import { expect, test, vi } from 'vitest';
import { filesIn, pages, publicPaths, repository } from '@/e2e/support/pages';
import { shareConsoleRuntime } from '@/lib/server/console-runtime';

vi.mock('next/headers', () => ({ headers: async () => new Headers() }));
shareConsoleRuntime({ publicUrl: 'http://127.0.0.1', viewer: async () => undefined });

/** Runs the parts of a page that can wait, which are those that can read anything. */
async function render(node) {
  if (Array.isArray(node)) return Promise.all(node.map(render));
  if (types.isAsyncFunction(node?.type)) return render(await node.type(node.props));
  return node?.props && render(node.props.children);
}

test('the public pages are those before sign-in', () => {
  const files = pages.filter(({ path }) => publicPaths.includes(path)).map(({ file }) => file);
  expect(files.sort()).toEqual(publicPaths.map((path) => `app/(door)${path}/page.tsx`));
});

// By itself: on a navigation, Next.js renders a page without the layouts around it.
test.each(pages.filter(({ path }) => !publicPaths.includes(path)))(
  '$path sends a stranger to sign in',
  async ({ file }) => {
    const { default: Page } = await import(repository + file);
    const props = { params: Promise.resolve({}), searchParams: Promise.resolve({}) };
    await expect(render(createElement(Page, props))).rejects.toMatchObject({
      digest: expect.stringContaining(';/sign-in?'),
    });
  },
);

test('there is no route handler or server action, which would be a way past the operations', () => {
  const sources = ['app', 'components', 'lib']
    .flatMap(filesIn)
    .filter((file) => /(?<!\.test)\.[cm]?[jt]sx?$/.test(file));
  const handler = /^app\/(.*\/)?(route|default|sitemap|robots|manifest|(apple-)?icon\d*|(opengraph|twitter)-image)\./;
  const isAction = (file) => /['"]use server['"]/.test(readFileSync(repository + file, 'utf8'));
  expect(sources.filter((file) => handler.test(file) || isAction(file))).toEqual([]);
});
