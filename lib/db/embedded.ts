import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import { EmbeddedSocket } from './embedded-socket';
import type { FromWorker, ToWorker, WorkerTask } from './embedded-worker';
import { packagePath } from './package-path';
import { createPool, type Postgres } from './pool';

const restartDelayMs = 2000;

/** PGlite in a worker thread. The caller holds the data folder. After a failure, the next query restarts it. */
export function startEmbedded(dataDir: string, log: Logger): Postgres<'embedded'> {
  const folder = resolve(dataDir, 'postgres');
  let running: ReturnType<typeof startWorker> | undefined;
  let restartAt = 0;

  async function openPort() {
    if (!running || (running.ended && Date.now() >= restartAt)) {
      running = startWorker({ task: existsSync(folder) ? 'serve' : 'create', folder });
      void running.exited.then((failure) => {
        if (!failure) return;
        restartAt = Date.now() + restartDelayMs;
        log.error({ failure }, 'the embedded database stopped');
      });
    }
    const current = running;
    await Promise.race([current.ready, current.exited]);
    if (current.ended) {
      const failure = await current.exited;
      if (failure) throw new Error(failure);
      // That worker made the database. Ending it gave back the memory that initdb needs.
      return openPort();
    }
    const { port1, port2 } = new MessageChannel();
    current.worker.postMessage(port2 satisfies ToWorker, [port2]);
    return port1;
  }

  // PGlite has one session: a second connection would run inside the first one's transaction.
  const pool = createPool(`The embedded database in ${folder}`, log, {
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 120_000,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new EmbeddedSocket(openPort),
  });
  return {
    kind: 'embedded',
    pool,
    async stop() {
      await pool.end();
      running?.worker.postMessage('stop' satisfies ToWorker);
      await running?.exited;
    },
  };
}

function startWorker(workerData: WorkerTask) {
  const worker = new Worker(packagePath('dist/embedded-worker.js'), { workerData, execArgv: [] });
  let failure: string | undefined;
  worker.on('error', (error: Partial<Error>) => {
    failure ??= error.message ?? 'it could not write to the disk';
  });
  const state = {
    worker,
    ended: false,
    ready: new Promise<void>((ready) => {
      worker.on('message', (message: FromWorker) => {
        if (message === 'ready') ready();
        else failure = message.failure;
      });
    }),
    /** Resolves with the cause, when it failed. */
    exited: new Promise<string | undefined>((exited) => {
      worker.on('exit', (code) => {
        state.ended = true;
        exited(failure ?? (code === 0 ? undefined : `exit status ${code}`));
      });
    }),
  };
  return state;
}
