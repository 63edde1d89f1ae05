import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type { Logger } from 'pino';
import { Fault } from '@/lib/policy/fault';
import { type Change, type Changes, createChanges } from './changes';
import { type Cipher, createCipher } from './cipher';
import { loadInstanceId } from './data-folder';
import { startEmbedded } from './embedded';
import { connectExternal } from './external';
import { type Prisma, PrismaClient } from './generated/client';
import { changeChannel, hearChanges, type Notice } from './hear-changes';
import { maintainEmbedded } from './maintenance';
import { migrate } from './migrations';
import { checkSecret } from './secret-check';
import { inSession, type Query, queryOn, type Session } from './sql';

export interface Transaction {
  prisma: Prisma.TransactionClient;
  cipher: Cipher;
  instanceId: string;
  /** Listeners on every instance hear of it once the transaction has committed. */
  announce(change: Change): void;
  /** Runs last, in order. A lock taken only here is held briefly and cannot be part of a deadlock. */
  beforeCommit(step: () => Promise<void>): void;
}

export interface Database {
  kind: 'embedded' | 'external';
  /** Never use it inside `transact`: the embedded database has one connection, and would wait for ever. */
  prisma: PrismaClient;
  cipher: Cipher;
  changes: Changes;
  /** The same across restarts, and different on every instance. */
  instanceId: string;
  /** Resolves after the commit, and after this instance's listeners have acted on what was announced. */
  transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** Announces a change that no transaction carries. */
  announce(change: Change): Promise<void>;
  query: Query;
  /** A transaction in plain SQL. */
  session<T>(work: (session: Session) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** The caller has claimed it. */
  dataDir: string;
  databaseUrl: string | undefined;
  secret: string;
  log: Logger;
}

export const reachPostgres = ({ dataDir, databaseUrl, log }: Omit<DatabaseOptions, 'secret'>) =>
  databaseUrl ? connectExternal(databaseUrl, log) : startEmbedded(dataDir, log);

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { dataDir, secret, log } = options;
  const cipher = createCipher(secret);
  const changes = createChanges((err) => log.error({ err }, 'a change listener failed'));
  const instanceId = loadInstanceId(dataDir);
  const self = randomUUID();
  const postgres = reachPostgres(options);
  const { kind, pool } = postgres;
  const query = queryOn(pool);

  let schema: string | undefined;
  let stopWatching: () => Promise<void>;
  try {
    // One transaction, so that a database that is refused is also untouched.
    await inSession(pool, (session) => migrate(session.query).then(() => checkSecret(session.query, cipher)));
    // The migrations went where the role's search path leads, and Prisma would look only in `public`.
    schema = (await query<{ name: string }>('SELECT current_schema() AS name'))[0]?.name;
    stopWatching =
      postgres.kind === 'external' ? await hearChanges(postgres, self, changes, log) : maintainEmbedded(query, log);
  } catch (cause) {
    await postgres.stop();
    if (cause instanceof Fault) throw cause;
    throw new Fault('unavailable', `The database could not be prepared (${(cause as Error).message}).`, { cause });
  }

  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });

  async function tellOthers(client: Prisma.TransactionClient, announced: Change[]) {
    if (kind === 'embedded' || announced.length === 0) return;
    const notices = announced.map((change) => JSON.stringify({ from: self, change } satisfies Notice));
    await client.$executeRaw`SELECT pg_notify(${changeChannel}, notice) FROM unnest(${notices}::text[]) AS notice`;
  }

  return {
    kind,
    prisma,
    cipher,
    changes,
    instanceId,
    query,
    session: (work) => inSession(pool, work),
    async transact(work) {
      const announced = new Map<string, Change>();
      const lastSteps: (() => Promise<void>)[] = [];
      const result = await prisma.$transaction(async (client) => {
        const value = await work({
          prisma: client,
          cipher,
          instanceId,
          announce: (change) => announced.set(JSON.stringify(change), change),
          beforeCommit: (step) => lastSteps.push(step),
        });
        if ([...announced.values()].some(({ topic }) => topic === 'view')) {
          await client.$executeRaw`INSERT INTO "ViewRevision" VALUES (1, 1)
            ON CONFLICT (id) DO UPDATE SET revision = "ViewRevision".revision + 1`;
        }
        for (const step of lastSteps) await step();
        await tellOthers(client, [...announced.values()]);
        return value;
      });
      await Promise.all([...announced.values()].map(changes.emit));
      return result;
    },
    async announce(change) {
      await Promise.all([changes.emit(change), tellOthers(prisma, [change])]);
    },
    async close() {
      await stopWatching();
      await prisma.$disconnect();
      await postgres.stop();
    },
  };
}
