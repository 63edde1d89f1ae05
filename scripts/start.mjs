import { build, buildServer, install } from './steps.mjs';

const dev = process.argv[2] === '--dev';
install();
if (dev) {
  buildServer();
  process.argv.splice(2, 1);
  process.env.GATEHOUSE_CONSOLE = 'dev';
} else {
  build();
}
// In this same process, so that signals reach the server.
await import('../bin/gatehouse.js');
