// Installs Gatehouse outside the checkout and uses it: `npm run check:package -- [local] [global] [npx] [git]`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkContents } from './package/check-contents.mjs';
import { checkServing } from './package/check-serving.mjs';
import { root } from './stamp.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'gatehouse-package-'));
chmodSync(scratch, 0o755);
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.chdir(scratch);

const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args, '--prefer-offline', '--loglevel=error'], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

/** Installs into a new project, and gives the command. */
function installInto(name, ...args) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', ...args);
  return [join(project, 'node_modules/.bin/gatehouse')];
}

const tarball = join(scratch, npm(root, 'pack', '--pack-destination', scratch).trim().split('\n').at(-1));

const ways = {
  local: () => installInto('a project', tarball),
  global() {
    npm(scratch, 'install', '--global', '--prefix', join(scratch, 'prefix'), tarball);
    return [join(scratch, 'prefix/bin/gatehouse')];
  },
  npx() {
    // npx leaves a shell between itself and the command, so it only installs and finds it.
    const find = ['--cache', join(scratch, 'cache'), '--yes', '--package', tarball, '--call', 'command -v gatehouse'];
    return [npm(scratch, 'exec', ...find).trim()];
  },
  /** The last commit, which builds as it installs. */
  git() {
    const url = `git+${pathToFileURL(root).href}`;
    const unbuilt = spawnSync(...installInto('unbuilt', url, '--ignore-scripts'), ['--version'], { encoding: 'utf8' });
    assert.match(unbuilt.stderr, /has not been built/);
    assert.equal(unbuilt.status, 1);
    return installInto('git', url);
  },
};

await checkContents(tarball, scratch);
for (const way of process.argv.length > 2 ? process.argv.slice(2) : ['local']) {
  assert(Object.hasOwn(ways, way), `The ways to install are ${Object.keys(ways).join(', ')}.`);
  const command = ways[way]();
  // The ordinary user goes first, so that nothing written by root can help it.
  for (const user of process.getuid() === 0 ? ['nobody', undefined] : [undefined]) {
    await checkServing(command, scratch, user);
    console.log(`${way}: the console, the sample shop and a call work as ${user ?? 'this user'}.`);
  }
}
