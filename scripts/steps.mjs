// Runs before anything is installed, so it is plain JavaScript on Node's own modules.
import '../bin/check-node.js';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root, whenStale } from './stamp.mjs';

/** Runs a Node program from the project's folder, and exits as it did if it failed. A quiet one is heard only then. */
export function node(args, { env, quiet } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    maxBuffer: Number.POSITIVE_INFINITY,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', ...env },
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(`failed.\n\n${stdout}${stderr}`);
  process.exit(status ?? 1);
}

export const tsx = (args, options) => node(['--import', 'tsx', ...args], options);

// On standard error, so that standard output holds only what the command itself prints.
const announced = (title, work) => () => {
  const start = Date.now();
  process.stderr.write(`${title}… `);
  work();
  process.stderr.write(`done in ${Math.ceil((Date.now() - start) / 1000)} s.\n`);
};

const packages = { stamp: 'node_modules/.gatehouse-installed', inputs: ['package-lock.json'] };

/** Takes the present node_modules as current: npm has just written it. */
export const markInstalled = () => whenStale(packages, () => {});

export function install() {
  // No dependency needs its install script, and Prisma's would try a download.
  const ci = [process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts', '--no-audit'];
  whenStale(
    packages,
    announced('Installing packages', () => node(ci, { quiet: true })),
  );
}

const shared = ['lib', 'prisma', 'package.json', 'package-lock.json', 'tsconfig.json'];

/** The database client, and everything that Node runs outside Next.js. */
export function buildServer() {
  install();
  // The tests write dist/ too, from whatever the source then is.
  whenStale(
    { stamp: '.cache/server-built', inputs: [...shared, 'sample-shop', 'scripts/bundle.ts'], outputs: ['dist'] },
    announced('Building the server', () => {
      // Chunks are named by their content, so old ones would pile up and be packed.
      rmSync(join(root, 'dist'), { recursive: true, force: true });
      tsx(['scripts/generate-client.ts'], { quiet: true });
      tsx(['scripts/build-server.ts'], { quiet: true });
    }),
  );
}

const pages = ['app', 'components', 'instrumentation-client.ts', 'next.config.mjs', 'postcss.config.mjs'];

function buildConsole() {
  node(['node_modules/next/dist/bin/next', 'build'], { env: { NODE_ENV: 'production' }, quiet: true });
  // Next.js puts links there for packages that it could not bundle, and `npm pack` would drop them.
  if (existsSync(join(root, '.next/node_modules'))) {
    console.error('failed.\nA page imports server code by value. Use `import type`, and reach data through query().');
    process.exit(1);
  }
  // It notes the folder that it was built in, which serving does not read and a tarball should not tell.
  const manifest = join(root, '.next/required-server-files.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replaceAll(JSON.stringify(resolve(root)), '"."'));
}

export function build() {
  buildServer();
  whenStale(
    { stamp: '.next/gatehouse-built', inputs: [...shared, ...pages] },
    announced('Building the console, which can take a minute', buildConsole),
  );
}
