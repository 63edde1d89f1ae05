#!/usr/bin/env node
import './check-node.js';
import { existsSync } from 'node:fs';

const cli = new URL('../dist/cli.js', import.meta.url);
if (existsSync(cli)) {
  await import(cli);
} else {
  console.error(
    'Gatehouse has not been built. Run `npm run build` in its folder, or install it again without --ignore-scripts.',
  );
  process.exitCode = 1;
}
