import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const entries = {
  cli: 'lib/server/cli.ts',
  'embedded-worker': 'lib/db/embedded-worker.ts',
  'sample-shop': 'sample-shop/main.ts',
};

/** Bundles everything that Node runs outside Next.js into dist/. */
export async function buildServer(): Promise<void> {
  await build({
    entryPoints: Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path))),
    outdir: 'dist',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node26',
    logLevel: 'warning',
  });
}
