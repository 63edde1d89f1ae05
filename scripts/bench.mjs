import { build, tsx } from './steps.mjs';

// `npm run bench` is the side-by-side comparison; `npm run bench -- <name> [arguments]` runs bench/<name>.ts.
const [name = 'calls', ...args] = process.argv.slice(2);
build();
tsx([`bench/${name}.ts`, ...args]);
