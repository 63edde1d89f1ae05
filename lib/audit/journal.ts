import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from '@/lib/db/database';
import { databaseFault } from '@/lib/db/unavailable';
import { hourMs } from '@/lib/policy/durations';
import { Fault } from '@/lib/policy/fault';
import { InFlight } from '@/lib/policy/in-flight';
import { type CallEnd, type CallStart, encodeStart, finishCall, unfinishedLine } from './call-record';
import { createDrain } from './drain';
import { JournalFiles } from './journal-files';
import { readOpenCalls } from './open-calls';

export { type CallEnd, type CallStart, newCallId } from './call-record';
export { recordDispatch } from './open-calls';

export interface Journal {
  /** The call is on file when this resolves. A Fault says that it cannot be; the call must then not be sent. */
  begin(start: CallStart): Promise<void>;
  /** Once a call, with its final outcome. Never rejects, and serves alone for a call that was never begun. */
  end(start: CallStart, end: CallEnd): Promise<unknown>;
  /** Resolves once every call that has ended so far is in Postgres. */
  flush(): Promise<void>;
  /** Calls that have ended and are not in Postgres yet. */
  readonly backlog: number;
  close(): Promise<void>;
}

export interface JournalOptions {
  db: Database;
  dataDir: string;
  log: Logger;
  /** How much may wait for Postgres before calls are refused. */
  maxBacklogChars?: number;
}

const fileBytes = 2 * 1024 * 1024;
const stalledAfterMs = 5000;

export async function openJournal({
  db,
  dataDir,
  log,
  maxBacklogChars = 16 * 1024 * 1024,
}: JournalOptions): Promise<Journal> {
  const files = new JournalFiles(dataDir);
  const open = new InFlight<string, { start: CallStart; encoded: string }>();
  const abandoned = await readOpenCalls(db.query, { instanceId: db.instanceId });
  const drain = createDrain(db, log, [...files.found.splice(0), ...abandoned]);
  let unwritten = '';
  // The outcomes of begun calls outlast a failed write: until they are on file, a crash would leave them `unknown`.
  let owed = '';
  let nextWrite: Promise<Error | undefined> | undefined;
  let fileIsOld = false;
  let dropped = 0;
  let failureNotedAt = 0;

  /** A file may go once its open calls are carried into the next and its finished ones are in Postgres. */
  function rotate() {
    const remove = files.rotate(open.values().map(({ start, encoded }) => unfinishedLine(start, encoded)));
    fileIsOld = false;
    drain.afterBacklog(remove);
  }
  rotate();

  function write(rows: string) {
    if (rows || owed) files.write(rows + owed);
    owed = '';
  }

  function attempt(step: () => void): Error | undefined {
    try {
      step();
    } catch (error) {
      noteWriteFailure(error);
      return error as Error;
    }
  }

  function writeNow(): Error | undefined {
    const rows = unwritten;
    unwritten = '';
    nextWrite = undefined;
    const failure = attempt(() => write(rows));
    // What room is left goes to the outcomes of calls that were sent.
    if (failure && rows) attempt(() => write(''));
    if (!failure && (files.bytes >= fileBytes || fileIsOld)) attempt(rotate);
    return failure;
  }

  /** One write takes all that a turn of the event loop has recorded. Gives its failure, if any. */
  const written = () => (nextWrite ??= setImmediate().then(writeNow));

  // A quiet file would outlive retention, and its replay would bring back calls that the log has let go.
  const ageing = setInterval(() => {
    fileIsOld = true;
    void written();
  }, hourMs).unref();

  function noteWriteFailure(err: unknown) {
    if (Date.now() - failureNotedAt < 60_000) return;
    failureNotedAt = Date.now();
    log.error({ err }, 'could not write to the journal; calls are refused until it can be written');
  }

  function refuseWhenBehind() {
    if (drain.failure && Date.now() - drain.failure.since > stalledAfterMs) {
      const cause = databaseFault(drain.failure.error)?.message ?? "The database refuses them; see Gatehouse's output.";
      throw new Fault('unavailable', `Calls cannot be logged. ${cause}`);
    }
    if (drain.chars >= maxBacklogChars) {
      throw new Fault('unavailable', 'The journal is full because the log has fallen behind; try again shortly.');
    }
  }

  return {
    async begin(start) {
      refuseWhenBehind();
      const encoded = encodeStart(start);
      unwritten += `\n${unfinishedLine(start, encoded)}`;
      open.set(start.id, { start, encoded });
      const cause = await written();
      if (!cause) return;
      open.delete(start.id);
      const why = cause.message.startsWith('ENOSPC') ? 'the disk is full' : cause.message.split(',')[0];
      throw new Fault('unavailable', `The call cannot be put on record: ${why}.`, { cause });
    },
    end(start, end) {
      const begun = open.get(start.id);
      open.delete(start.id);
      // Refusals keep coming while the journal is full, and must not use up the memory and the disk.
      if (drain.chars >= 2 * maxBacklogChars && !begun && (end.status === 'refused' || end.status === 'failed')) {
        if (dropped++ % 1000 === 0) log.error({ dropped }, 'the journal is full; refused calls are not being logged');
        return written();
      }
      try {
        const call = finishCall(start, end, begun?.start === start ? begun.encoded : undefined);
        drain.add(call);
        if (begun) owed += `\n${call.line}`;
        else unwritten += `\n${call.line}`;
      } catch (err) {
        noteWriteFailure(err);
      }
      return written();
    },
    flush: drain.flush,
    get backlog() {
      return drain.length;
    },
    async close() {
      clearInterval(ageing);
      await written();
      try {
        rotate();
        await drain.flush();
      } catch (error) {
        log.warn({ cause: (error as Error).message }, 'the journal will be replayed at the next start');
      }
      drain.stop();
      files.close();
    },
  };
}
