import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/support/browser-path';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  tsconfig: 'tsconfig.json',
  forbidOnly: true,
  workers: 1,
  // Generous, since they only bound a failure: on a loaded machine a passing test must still pass.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser() },
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
  },
});
