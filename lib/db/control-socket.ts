import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import type { Server } from 'node:http';
import { connect, type Socket } from 'node:net';
import { basename, dirname, join, resolve } from 'node:path';

const windows = process.platform === 'win32';
const maxSocketPathBytes = 100;

const socketFolder = (dataDir: string) => resolve(dataDir, 'control');
const pipeName = (dataDir: string) =>
  `\\\\.\\pipe\\gatehouse-${createHash('sha256').update(realpathSync.native(dataDir)).digest('hex')}`;

/** Every control socket in the folder, whether or not its process is alive. */
export function listSockets(dataDir: string): string[] {
  if (windows) return existsSync(dataDir) ? [pipeName(dataDir)] : [];
  const folder = socketFolder(dataDir);
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** Listens on a socket of this process's own, and returns its path. */
export async function listenInFolder(server: Server, dataDir: string): Promise<string> {
  mkdirSync(socketFolder(dataDir), { recursive: true, mode: 0o700 });
  const path = windows ? pipeName(dataDir) : join(socketFolder(dataDir), randomBytes(6).toString('hex'));
  await withShortPath(path, (short) => once(server.listen(short), 'listening'));
  return path;
}

export function removeSocket(path: string): void {
  if (!windows) rmSync(path, { force: true });
}

/** A connection to whoever is alive behind one of `paths`. The kernel accepts for a process that is merely slow. */
export async function connectToHolder(paths: string[]): Promise<Socket | undefined> {
  for (const path of paths) {
    try {
      return await withShortPath(path, async (short) => {
        const socket = connect(short);
        await once(socket, 'connect');
        return socket;
      });
    } catch (error) {
      if (!['ECONNREFUSED', 'ECONNRESET', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
}

// A longer path is silently cut by the system, so it is reached through a link that lasts only for the call.
async function withShortPath<T>(path: string, use: (short: string) => Promise<T>): Promise<T> {
  if (windows || Buffer.byteLength(path) <= maxSocketPathBytes) return use(path);
  const scratch = mkdtempSync('/tmp/gatehouse-link-');
  try {
    symlinkSync(dirname(path), join(scratch, 'to'));
    return await use(join(scratch, 'to', basename(path)));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
