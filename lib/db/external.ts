import { Socket } from 'node:net';
import type pg from 'pg';
import type { Logger } from 'pino';
import { Fault } from '@/lib/policy/fault';
import { createPool, type Postgres } from './pool';

export interface ExternalPostgres extends Postgres<'external'> {
  config: pg.ClientConfig;
  /** Fails every query that is waiting on a server that has gone silent. */
  dropConnections(): void;
}

export function connectExternal(databaseUrl: string, log: Logger): ExternalPostgres {
  if (!/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new Fault('invalid-input', 'DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  const sockets = new Set<Socket>();
  const config: pg.ClientConfig = {
    connectionString: databaseUrl,
    application_name: 'gatehouse',
    connectionTimeoutMillis: 5000,
    // An instance that freezes inside a transaction keeps its locks, and so holds up a revocation, this long at most.
    idle_in_transaction_session_timeout: 10_000,
    keepAlive: true,
    stream() {
      const socket = new Socket();
      sockets.add(socket.once('close', () => sockets.delete(socket)));
      return socket;
    },
  };
  const pool = createPool('The database that DATABASE_URL names', log, {
    ...config,
    max: 10,
    idleTimeoutMillis: 60_000,
  });
  const dropConnections = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    kind: 'external',
    pool,
    config,
    dropConnections,
    async stop() {
      const deadline = setTimeout(dropConnections, 5000);
      await pool.end().finally(() => clearTimeout(deadline));
    },
  };
}
