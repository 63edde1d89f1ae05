import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '@/lib/policy/fault';
import { connectToHolder, listenInFolder, listSockets, removeSocket } from './control-socket';
import { syncPath } from './sync-path';

export interface DataFolder {
  /** Listens inside the folder, so only its owner can reach it. */
  controlServer: Server;
  release(): Promise<void>;
}

const claimAttempts = 4;
const minSecretLength = 32;

/** Creates the folder and holds it until `release`, or until this process dies. */
export async function claimDataFolder(dataDir: string): Promise<DataFolder> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    chmodSync(dataDir, 0o700);
    // Two that start together see each other and both step back; the random wait lets one of them through.
    for (let attempt = 0; attempt < claimAttempts; attempt++) {
      const claimed = await tryClaim(dataDir);
      if (claimed) return claimed;
      await sleep(randomInt(10, 100));
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') {
      throw new Fault('unavailable', `The data folder ${dataDir} cannot be used (${message}).`, { cause });
    }
  }
  throw new Fault(
    'conflict',
    `Another Gatehouse is using the data folder ${dataDir}; stop it, or give this one its own GATEHOUSE_DATA_DIR.`,
  );
}

// Listen first and look second: of any two processes, the later one is then sure to find the earlier.
async function tryClaim(dataDir: string): Promise<DataFolder | undefined> {
  const controlServer: Server = createServer((_request, response) => {
    if (controlServer.listenerCount('request') > 1) return;
    response.writeHead(503).end('Another Gatehouse command holds the data folder; try again in a moment.');
  });
  const own = await listenInFolder(controlServer, dataDir);
  const release = async () => {
    const closed = new Promise((resolve) => controlServer.close(resolve));
    controlServer.closeAllConnections();
    await closed;
    removeSocket(own);
  };
  const others = listSockets(dataDir).filter((path) => path !== own);
  const holder = await connectToHolder(others).catch(async (error) => {
    await release();
    throw error;
  });
  if (holder) {
    holder.destroy();
    await release();
    return undefined;
  }
  others.forEach(removeSocket);
  return { controlServer, release };
}

/** `given` is GATEHOUSE_SECRET. Without it the secret lives in the folder, made on first use. */
export function loadSecret(dataDir: string, given?: string): string {
  const secret = given ?? readOrCreate(dataDir, 'secret', () => randomBytes(32).toString('base64url'));
  if (secret.length >= minSecretLength) return secret;
  const source = given === undefined ? `The secret in ${join(dataDir, 'secret')}` : 'GATEHOUSE_SECRET';
  throw new Fault('invalid-input', `${source} must be ${minSecretLength} characters or more.`);
}

/** Tells this instance's unfinished calls from those of others on the same database, across restarts. */
export const loadInstanceId = (dataDir: string): string => readOrCreate(dataDir, 'instance-id', randomUUID);

function readOrCreate(dataDir: string, name: string, create: () => string): string {
  const path = join(dataDir, name);
  if (!existsSync(path)) {
    writeFileSync(`${path}.new`, `${create()}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
    syncPath(dataDir);
  }
  return readFileSync(path, 'utf8').trim();
}
