import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';

const maxBytes = 1024 * 1024;

/** Every README below a folder, and an even sample of its source files that is the same on each run. */
export function installedFiles(folder: string, sourceCount: number): { readmes: string[]; sources: string[] } {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const isSmall = (path: string) => statSync(path).size <= maxBytes;
  const sources = files
    .filter((path) => /\.(?:[cm]?[jt]sx?|json|ya?ml)$/.test(path))
    .map((path) => ({ path, order: createHash('sha256').update(relative(folder, path)).digest('hex') }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ path }) => path)
    .filter(isSmall)
    .slice(0, sourceCount);
  return { readmes: files.filter((path) => /[\\/]readme[^\\/]*$/i.test(path) && isSmall(path)), sources };
}
