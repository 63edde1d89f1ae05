import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * A folder whose room can be taken away from a process, and given back. Root gets a file system of its own;
 * anyone else, a limit on that process's file size, under which its writes fail too.
 */
export function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'gatehouse-disk-'));
  const filler = join(folder, 'filler');
  const mounted =
    process.getuid() === 0 && spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256m', 'tmpfs', folder]).status === 0;
  const limitFiles = (pid: number, bytes: string) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

  return {
    dataDir: join(folder, 'data'),
    fill(pid: number) {
      if (!mounted) return void limitFiles(pid, '0');
      const { bavail, bsize } = statfsSync(folder);
      try {
        writeFileSync(filler, Buffer.alloc((bavail + 1) * bsize), { flag: 'a' });
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: (pid: number) => (mounted ? rmSync(filler) : void limitFiles(pid, 'unlimited')),
    remove() {
      if (mounted) execFileSync('umount', [folder]);
      rmSync(folder, { recursive: true });
    },
  };
}
