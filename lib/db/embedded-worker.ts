import { fsyncSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from './sync-path';

export interface WorkerTask {
  task: 'create' | 'serve';
  folder: string;
}

/** A port is one connection, carrying Postgres's own protocol. */
export type ToWorker = MessagePort | 'stop';
export type FromWorker = 'ready' | { failure: string };

interface MountedFile {
  nfd?: number;
  node: unknown;
}

interface Emscripten {
  FS: { ErrnoError: new (errno: number) => Error };
  NODEFS: { stream_ops: { fsync(file: MountedFile): number }; realPath(node: unknown): string };
}

const settings = {
  fsync: 'on',
  // The other methods end in calls that the WebAssembly build ignores.
  wal_sync_method: 'fsync',
  wal_level: 'minimal',
  max_wal_senders: 0,
  min_wal_size: '32MB',
  max_wal_size: '96MB',
  shared_buffers: '32MB',
  maintenance_work_mem: '16MB',
  default_statistics_target: 10,
  random_page_cost: 1.1,
  log_min_error_statement: 'panic',
};
const ioErrno = 29;
const replyBytes = 256 * 1024;

const parent = parentPort as MessagePort;
const { task, folder } = workerData as WorkerTask;
await (task === 'create' ? create() : serve());

// Built beside its place and then renamed, so that a kill leaves either a whole database or none.
async function create() {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  for (const name of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) syncPath(join(draft, name));
  renameSync(draft, folder);
  syncPath(dirname(folder));
}

async function serve() {
  const db = await PGlite.create({
    fs: durableFiles(),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    onStderr: stopOnFailure,
  });
  let current: MessagePort | undefined;
  parent.on('message', async (message: ToWorker) => {
    current?.close();
    if (message === 'stop') return db.close().finally(() => process.exit(0));
    current = message;
    // There is one session, so a new connection must not inherit the last one's transaction.
    await db.exec('ROLLBACK');
    message.on('message', (request: Uint8Array) => answer(db, message, request));
  });
  parent.postMessage('ready' satisfies FromWorker);
}

function answer(db: PGlite, port: MessagePort, request: Uint8Array) {
  let parts: Uint8Array[] = [];
  let size = 0;
  const send = () => {
    if (size > 0) port.postMessage(new Uint8Array(Buffer.concat(parts)));
    parts = [];
    size = 0;
  };
  // The work is done, and every part delivered, before this returns its promise.
  void db.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData(bytes) {
      parts.push(bytes.slice());
      size += bytes.length;
      if (size >= replyBytes) send();
    },
  });
  send();
}

// PGlite would carry on after Postgres has given up, as on a full disk. Only a restart, with recovery, is safe.
function stopOnFailure(line: string): boolean {
  const failure = /^[\d\s:.-]+\S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  if (failure === undefined) return false;
  parent.postMessage({ failure } satisfies FromWorker);
  process.exit(1);
}

// PGlite's mount has no fsync. It is added before Postgres starts, so that crash recovery is durable too.
function durableFiles(): NodeFS {
  const files = new NodeFS(folder);
  const mount = files.init.bind(files);
  files.init = async (db, options) => {
    const mounted = await mount(db, options);
    mounted.emscriptenOpts.preRun?.push((module) => {
      const { FS, NODEFS } = module as unknown as Emscripten;
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        try {
          if (nfd === undefined) syncPath(NODEFS.realPath(node));
          else fsyncSync(nfd);
          return 0;
        } catch {
          throw new FS.ErrnoError(ioErrno);
        }
      };
    });
    return mounted;
  };
  return files;
}
