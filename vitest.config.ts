import { defineConfig } from 'vitest/config';

const needsDatabase = ['**/*.db.test.ts', 'e2e/integration/**/*.test.ts'];
const needsServerDatabase = ['**/*.postgres.test.ts'];
const skipped = ['node_modules', '.next', 'dist'];

const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include, exclude: [...skipped, ...exclude], env: { TEST_DATABASE: name } },
});

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    globalSetup: ['e2e/support/global-setup.ts'],
    projects: [
      project('unit', ['**/*.test.ts'], [...needsDatabase, ...needsServerDatabase]),
      project('embedded', needsDatabase, needsServerDatabase),
      ...(process.env.TEST_DATABASE_URL
        ? [project('postgres', [...needsDatabase, ...needsServerDatabase], ['**/*.embedded.test.ts'])]
        : []),
    ],
  },
});
