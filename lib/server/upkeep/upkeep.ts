import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { writeBackup } from '@/lib/audit/backup/write-backup';
import { verifyAndRemember } from '@/lib/audit/last-verification';
import { parseHead } from '@/lib/audit/verify-chain';
import { databaseFault } from '@/lib/db/unavailable';
import { resetPassword } from '@/lib/identity/reset-password';
import type { Services } from '@/lib/operations/services';
import { Fault } from '@/lib/policy/fault';

type UpkeepServices = Pick<Services, 'db' | 'journal' | 'dataDir' | 'publicUrl' | 'log'>;
type Task = (services: UpkeepServices, input: URLSearchParams) => AsyncIterable<string | Buffer>;

const tasks = {
  async *verify({ db, journal }, input) {
    const head = input.get('head');
    const saved = head === null ? undefined : parseHead(head);
    await journal.flush();
    yield JSON.stringify(await verifyAndRemember(db, saved));
  },
  async *backup({ db, journal, dataDir }) {
    await journal.flush();
    yield* writeBackup(db, dataDir);
  },
  async *'reset-password'({ db, publicUrl }, input) {
    yield await resetPassword(db, input.get('email') ?? '', publicUrl);
  },
} satisfies Record<string, Task>;

export type UpkeepTask = keyof typeof tasks;

/** Sent after the body, since a task can fail halfway: `done`, or the failure, URL-encoded. */
export const outcomeTrailer = 'gatehouse-outcome';

/** Answers the upkeep commands. Whoever can reach the control socket can read the secret, so none is asked for. */
export function serveUpkeep(controlServer: Server, services: UpkeepServices): void {
  controlServer.on('request', (request, response) => void answer(services, request, response));
}

async function answer(services: UpkeepServices, request: IncomingMessage, response: ServerResponse) {
  let outcome = 'done';
  try {
    response.writeHead(200, { trailer: outcomeTrailer });
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://control');
    const task = new Map<string, Task>(Object.entries(tasks)).get(pathname.slice(1));
    if (!task) throw new Fault('not-found', 'The running Gatehouse is of another version, and lacks this command.');
    await pipeline(task(services, searchParams), response, { end: false });
  } catch (err) {
    if (!(err instanceof Fault)) services.log.error({ err }, 'an upkeep command failed');
    outcome = (databaseFault(err) ?? (err as Error)).message;
  }
  response.addTrailers({ [outcomeTrailer]: encodeURIComponent(outcome.toWellFormed()) });
  response.end();
}
