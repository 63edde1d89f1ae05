import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';

/** Puts a file, or a folder's list of names, on the disk. Windows cannot sync a folder, and needs write access. */
export function syncPath(path: string): void {
  const folder = statSync(path).isDirectory();
  if (folder && process.platform === 'win32') return;
  const descriptor = openSync(path, folder ? 'r' : 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
