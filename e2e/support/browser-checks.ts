import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, expect, type Page } from '@playwright/test';

/** Collects uncaught errors and CSP violations from every page of a context. */
export async function watchForProblems(context: BrowserContext): Promise<string[]> {
  const problems: string[] = [];
  context.on('weberror', (error) =>
    problems.push(`${error.page()?.url()}: ${error.error().stack || error.error().message}`),
  );
  await context.exposeBinding('reportViolation', ({ page }, text) => problems.push(`${page.url()}: CSP ${text}`));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      globalThis.reportViolation(`${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
    ),
  );
  return problems;
}

/** Runs axe on the page as it stands: light at its own width, then dark at 375 px, where it must not scroll sideways. */
export async function expectAccessible(page: Page) {
  const viewport = page.viewportSize();
  await expect(page).toHaveTitle(/./);
  for (const [colorScheme, size] of [
    ['light', viewport],
    ['dark', { width: 375, height: 740 }],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    // A toast fades, and has no one contrast while it does.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude('[data-sonner-toast]').analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    expect(found, `axe, ${colorScheme} at ${size.width} px`).toEqual([]);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), 'page width')
      .toBeLessThanOrEqual(size.width);
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(viewport);
}

export async function visit(page: Page, path: string) {
  await page.goto(path);
  await takenOver(page);
}

/** Clicks a button that ends in loading a whole page of the console, as the last step of a sign-in does. */
export async function leaveBy(page: Page, name: string) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()]);
  await takenOver(page);
}

/** Waits until React has taken over all of a page, so that no click comes too early and no text is found twice. */
async function takenOver(page: Page) {
  await page.waitForFunction(() => {
    const controls = [...document.querySelectorAll('main, main :is(a, button, input, select, textarea)')];
    const hydrated = controls.every((control) => Object.keys(control).some((key) => key.startsWith('__reactProps$')));
    // A streamed part waits in a hidden element, and stays there a moment if a live refresh has drawn it first.
    const arriving = document.querySelector('[aria-label="Loading"], div[hidden][id^="S:"]');
    return controls.length > 0 && hydrated && !arriving;
  });
}
