import { build, install, node } from './steps.mjs';

const step = (title) => console.log(`\n== ${title}`);

install();
const browser = (await import('./browser.mjs')).findOrInstallBrowser();
build();

step('Lint');
node(['node_modules/@biomejs/biome/bin/biome', 'check', '--error-on-warnings', '.']);
step('Types');
node(['node_modules/typescript/bin/tsc']);
step(
  `Unit and integration tests, on the embedded database${process.env.TEST_DATABASE_URL ? ' and on TEST_DATABASE_URL' : ''}`,
);
node(['node_modules/vitest/vitest.mjs', 'run']);
step('Browser tests');
node(['node_modules/@playwright/test/cli.js', 'test'], { env: { GATEHOUSE_TEST_BROWSER: browser } });
