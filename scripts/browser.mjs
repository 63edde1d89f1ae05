import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tsImport } from 'tsx/esm/api';
import { node } from './steps.mjs';

const { findBrowser } = await tsImport('../e2e/support/browser-path.ts', import.meta.url);

function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.log("No browser was found, so Debian's chromium is being installed.");
  const apt = (...args) =>
    spawnSync('apt-get', ['-qq', ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  apt('update');
  apt('install', '-y', '--no-install-recommends', 'chromium');
  return findBrowser();
}

function installWithPlaywright() {
  const path = createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
  if (!existsSync(path)) {
    console.log(
      "No browser was found, so Playwright's chromium is being installed. GATEHOUSE_TEST_BROWSER can name one instead.",
    );
    node(['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium']);
  }
  return path;
}

export function findOrInstallBrowser() {
  const browser = findBrowser() ?? installWithApt() ?? installWithPlaywright();
  console.log(`Browser tests use ${browser}`);
  return browser;
}
