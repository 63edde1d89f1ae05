// Runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a Node program from the project's folder, and exits as it did if it failed. */
export function node(args, env = {}) {
  const quiet = { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' };
  const { status } = spawnSync(process.execPath, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...quiet, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

export const tsx = (script, env) => node(['--import', 'tsx', script], env);

function digest(paths) {
  const hash = createHash('sha256');
  const below = (path) =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path))
          .sort()
          .flatMap((name) => below(join(path, name)))
      : [path];
  for (const file of paths.flatMap(below)) {
    if (!/[\\/]generated[\\/]|\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** Does `work` unless `stamp` says that it was last done on these same inputs. */
function whenStale(stamp, inputs, work) {
  const file = join(root, stamp);
  const wanted = digest(inputs);
  if (existsSync(file) && readFileSync(file, 'utf8') === wanted) return;
  work();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, wanted);
}

const installStamp = 'node_modules/.gatehouse-installed';

/** Takes the present node_modules as current: npm has just written it. */
export const markInstalled = () =>
  existsSync(join(root, 'package-lock.json')) && whenStale(installStamp, ['package-lock.json'], () => {});

export function install() {
  whenStale(installStamp, ['package-lock.json'], () => {
    console.log('Installing packages…');
    // No dependency needs its install script, and Prisma's would try a download.
    node([process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error']);
  });
}

export function buildServer() {
  tsx('scripts/generate-client.ts');
  tsx('scripts/build-server.ts');
}

export function buildAll() {
  console.log('Building Gatehouse…');
  buildServer();
  node(['node_modules/next/dist/bin/next', 'build'], { NODE_ENV: 'production' });
  // Next.js puts links there for packages that it could not bundle, and `npm pack` would drop them.
  if (existsSync(join(root, '.next/node_modules'))) {
    console.error('A page imports server code by value. Use `import type`, and reach data through query().');
    process.exit(1);
  }
}

const sources = [
  'app',
  'components',
  'lib',
  'prisma',
  'sample-shop',
  'scripts/bundle.ts',
  'next.config.mjs',
  'postcss.config.mjs',
  'package.json',
];

export function build() {
  whenStale(
    '.next/gatehouse-built',
    [...sources, 'package-lock.json'].filter((path) => existsSync(join(root, path))),
    buildAll,
  );
}
