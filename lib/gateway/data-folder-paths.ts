import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, posix, relative } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';

const plain = (path: string) => path.replaceAll('\\ ', ' ').replaceAll('\\', '/').normalize().toLowerCase();

/**
 * Tells whether a text names the data folder or a path in it: absolute, as a file URL, or from the
 * home or working folder, with any detours through `.` and `..`.
 */
export function createDataFolderTest(dataDir: string): (text: string) => boolean {
  const folders = [dataDir, realpathSync(dataDir)];
  const fromNearby = folders
    .flatMap((folder) => [relative(homedir(), folder), relative(process.cwd(), folder)])
    .map((path) => plain(path).replace(/^(\.\.(\/|$))+/, ''))
    .filter(Boolean);
  // A single name, such as `data`, is a path only when something marks it as one.
  const relatives = fromNearby.map(
    (path) => `(?:(?:~|\\$home|\\$\\{home\\}|\\.\\.?)/)${path.includes('/') ? '?' : ''}${RegExp.escape(path)}`,
  );
  const absolutes = folders.map((folder) => `(?:\\.\\.)?${RegExp.escape(plain(folder))}`);
  const edge = '[\\p{L}\\p{N}_.-]';
  const named = new RegExp(
    `(?<!${edge})(?:${[...absolutes, ...relatives].join('|')})(?![\\p{L}\\p{N}_-]|\\.${edge})`,
    'u',
  );
  const mayName = new RegExp(
    `%[\\da-f]{2}|${folders.map((folder) => RegExp.escape(/[\w-]*$/.exec(basename(folder))?.[0] ?? '')).join('|')}`,
    'iu',
  );

  return (text) => {
    if (!mayName.test(text)) return false;
    const spelled = plain(decodePercents(text));
    return named.test(spelled) || named.test(posix.normalize(spelled));
  };
}
