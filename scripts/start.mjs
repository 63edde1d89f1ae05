import { build, buildServer } from './steps.mjs';

const [, , command = 'serve'] = process.argv;
if (command === '--dev') {
  process.argv.splice(2, 1);
  process.env.GATEHOUSE_CONSOLE = 'dev';
}
// Upkeep commands serve no pages, and must not rebuild them under a running server.
if (command === 'serve' && process.env.GATEHOUSE_CONSOLE !== 'off') build();
else buildServer();
// In this same process, so that signals reach the server.
await import('../bin/gatehouse.js');
