import pg from 'pg';
import type { Logger } from 'pino';
import { Fault } from '@/lib/policy/fault';

/** A Postgres of either kind, before anything is known of what it holds. */
export interface Postgres<Kind extends 'embedded' | 'external'> {
  kind: Kind;
  pool: pg.Pool;
  stop(): Promise<void>;
}

type Connected = (error: Error | undefined, client: pg.PoolClient | undefined, release: () => void) => void;

/** A pool whose failure to connect is a Fault that starts with `name`. */
export function createPool(name: string, log: Logger, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool(config);
  const connect = pool.connect.bind(pool) as () => Promise<pg.PoolClient>;
  pool.connect = ((callback?: Connected) => {
    const connecting = connect().catch((cause: NodeJS.ErrnoException) => {
      throw new Fault('unavailable', `${name} is unavailable (${cause.message || cause.code}).`, { cause });
    });
    if (!callback) return connecting;
    connecting.then(
      (client) => callback(undefined, client, client.release),
      (error) => callback(error, undefined, () => {}),
    );
  }) as pg.Pool['connect'];
  pool.on('error', (error) => log.warn({ cause: error.message }, 'lost a database connection'));
  // A connection that breaks while in use fails its query; unheard, the same error would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}
