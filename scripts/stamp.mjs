import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

function filesBelow(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesBelow(join(path, name)));
}

function digest(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesBelow)) {
    if (!/[\\/]generated[\\/]|\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** Does `work` unless `stamp` says that it was last done on these same inputs, and that nothing has touched its outputs. */
export function whenStale({ stamp, inputs, outputs }, work) {
  const file = join(root, stamp);
  const before = digest(inputs);
  const state = () => before + (outputs ? digest(outputs) : '');
  if (existsSync(file) && readFileSync(file, 'utf8') === state()) return;
  // Work that is cut short must not leave the old stamp standing.
  rmSync(file, { force: true });
  work();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, state());
}
