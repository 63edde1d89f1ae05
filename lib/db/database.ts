import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Change, type Changes, createChanges } from './changes';
import { type Cipher, createCipher } from './cipher';
import { type Prisma, PrismaClient } from './generated/client';
import { migrate } from './migrations';

export interface Transaction {
  prisma: Prisma.TransactionClient;
  /** Listeners on every instance hear of it once the transaction has committed. */
  announce(change: Change): void;
}

export interface Database {
  kind: 'embedded' | 'external';
  /** Never use it inside `transact`: the embedded database has one connection, and would wait for ever. */
  prisma: PrismaClient;
  cipher: Cipher;
  changes: Changes;
  /** Resolves after the commit, and after this instance's listeners have acted on what was announced. */
  transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  dataDir: string;
  databaseUrl: string | undefined;
  secret: string;
  log: Logger;
}

export async function openDatabase({ databaseUrl, secret, log }: DatabaseOptions): Promise<Database> {
  const pool = new pg.Pool({ connectionString: databaseUrl });
  pool.on('error', (err) => log.warn({ err }, 'lost a database connection'));
  await migrate(pool);
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  const changes = createChanges((err) => log.error({ err }, 'a change listener failed'));

  return {
    kind: 'external',
    prisma,
    cipher: createCipher(secret),
    changes,
    async transact(work) {
      const announced = new Map<string, Change>();
      const result = await prisma.$transaction(
        async (client) => {
          const value = await work({
            prisma: client,
            announce: (change) => announced.set(JSON.stringify(change), change),
          });
          if ([...announced.values()].some(({ topic }) => topic === 'view')) {
            await client.viewRevision.upsert({
              where: { id: 1 },
              create: { id: 1, revision: 1 },
              update: { revision: { increment: 1 } },
            });
          }
          return value;
        },
        { maxWait: 30_000, timeout: 60_000 },
      );
      await Promise.all([...announced.values()].map(changes.emit));
      return result;
    },
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}
