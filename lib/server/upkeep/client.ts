import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { openJournal } from '@/lib/audit/journal';
import { connectToHolder, listSockets } from '@/lib/db/control-socket';
import { claimDataFolder, loadSecret } from '@/lib/db/data-folder';
import { openDatabase } from '@/lib/db/database';
import { Fault } from '@/lib/policy/fault';
import type { Settings } from '@/lib/server/settings';
import { outcomeTrailer, serveUpkeep, type UpkeepTask } from './upkeep';

export type UpkeepSettings = Pick<Settings, 'dataDir' | 'databaseUrl' | 'secret' | 'publicUrl'>;

// A command says what went wrong in its own sentence.
export const quietLog = pino({ level: 'silent' });

/** A task's output, from the server that holds the data folder, or from this process when there is none. */
export async function* runUpkeep(settings: UpkeepSettings, task: UpkeepTask, input: Record<string, string> = {}) {
  const { dataDir, databaseUrl, publicUrl } = settings;
  const path = `/${task}?${new URLSearchParams(input)}`;
  const server = await connectToHolder(listSockets(dataDir));
  if (server) return yield* ask(server, path);

  if (!databaseUrl && !existsSync(join(dataDir, 'postgres'))) {
    throw new Fault(
      'not-found',
      `There is no database in ${dataDir}; set GATEHOUSE_DATA_DIR or DATABASE_URL as for the server.`,
    );
  }
  const folder = await claimDataFolder(dataDir);
  const opened: { close(): Promise<void> }[] = [{ close: folder.release }];
  try {
    const db = await openDatabase({
      dataDir,
      databaseUrl,
      secret: loadSecret(dataDir, settings.secret),
      log: quietLog,
    });
    opened.unshift(db);
    const journal = await openJournal({ db, dataDir, log: quietLog });
    opened.unshift(journal);
    serveUpkeep(folder.controlServer, { db, journal, dataDir, publicUrl, log: quietLog });
    yield* ask((await connectToHolder(listSockets(dataDir))) as Socket, path);
  } finally {
    for (const part of opened) await part.close();
  }
}

async function* ask(socket: Socket, path: string): AsyncGenerator<Buffer> {
  let response: IncomingMessage;
  try {
    [response] = await once(request({ method: 'POST', path, createConnection: () => socket }).end(), 'response');
    if (response.statusCode !== 200) throw new Fault('unavailable', await text(response));
    yield* response;
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw new Fault('unavailable', 'Gatehouse stopped before the command was done; run it again.', { cause });
  } finally {
    socket.destroy();
  }
  const outcome = decodeURIComponent(response.trailers[outcomeTrailer] ?? 'The answer was cut off.');
  if (outcome !== 'done') throw new Fault('internal', outcome);
}
