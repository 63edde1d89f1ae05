// Runs a TypeScript script, after the set-up that a fresh clone needs.
import { buildServer, tsx } from './steps.mjs';

buildServer();
tsx(process.argv.slice(2));
