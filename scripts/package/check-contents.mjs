import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { root } from '../stamp.mjs';

/** The packages that these files import. */
async function importedPackages(files) {
  const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm', logLevel: 'error' };
  const { metafile } = await build({ ...options, entryPoints: files, outdir: 'unused', write: false, metafile: true });
  const imports = Object.values(metafile.inputs).flatMap(({ imports }) => imports.filter(({ external }) => external));
  return new Set(
    imports.flatMap(({ path }) => (isBuiltin(path) ? [] : (/^(@[^/]+\/)?\w[^/]*/.exec(path) ?? []).slice(0, 1))),
  );
}

/** The tarball holds no tests and no path of this machine, and imports only what it declares. */
export async function checkContents(tarball, scratch) {
  const files = execFileSync('tar', ['-xvzf', tarball], { cwd: scratch, encoding: 'utf8' }).trim().split('\n');
  const read = (file) => readFileSync(join(scratch, file), 'utf8');
  const tests = files.filter((file) => /\.(test|spec)\.|\/e2e\//.test(file));
  assert.deepEqual(tests, []);
  const naming = files.filter((file) => ['"', '://'].some((before) => read(file).includes(before + resolve(root))));
  assert.deepEqual(naming, [], `These name the folder that they were built in: ${naming.join(', ')}`);

  // An install hoists what the dependencies need, so an undeclared import can work by luck.
  const { dependencies } = JSON.parse(read('package/package.json'));
  const code = files.filter((file) => /^package\/(bin|dist|\.next\/server)\/.*\.js$/.test(file));
  const undeclared = [...(await importedPackages(code.map((file) => join(scratch, file))))].filter(
    (name) => !Object.hasOwn(dependencies, name),
  );
  assert.deepEqual(undeclared, []);
  console.log(`The tarball holds ${files.length} files in ${(statSync(tarball).size / 1e6).toFixed(1)} MB.`);
}
