import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Change, Changes } from './changes';
import type { ExternalPostgres } from './external';
import { repeat } from './repeat';

export const changeChannel = 'gatehouse';

/** Held, shared, by every running instance, so that a restore can tell that there is one. */
export const instanceLock = "hashtext('gatehouse.instance')";

export interface Notice {
  from: string;
  change: Change;
}

const heartbeatMs = 1000;
const silenceMs = 5000;
const afterGap = ['view', 'log', 'notification', 'settings', 'gap'] as const;

/** Passes other instances' changes to `changes`, and doubles as the check that the server still answers. */
export async function hearChanges(postgres: ExternalPostgres, self: string, changes: Changes, log: Logger) {
  async function listen(): Promise<pg.Client> {
    const client = new pg.Client({ ...postgres.config, query_timeout: silenceMs });
    client.on('error', () => {});
    client.on('notification', ({ payload }) => {
      try {
        const { from, change }: Notice = JSON.parse(payload ?? '');
        if (from !== self && change.topic) void changes.emit(change);
      } catch {
        log.warn('ignored a notification that no Gatehouse sent');
      }
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${changeChannel}; SELECT pg_advisory_lock_shared(${instanceLock})`);
      return client;
    } catch (error) {
      client.connection.stream.destroy();
      throw error;
    }
  }

  let client: pg.Client | undefined = await listen();

  async function beat() {
    if (client) return client.query('SELECT 1');
    client = await listen();
    log.info('the database is back');
    for (const topic of afterGap) void changes.emit({ topic });
  }

  const stop = repeat({ firstAfterMs: heartbeatMs, everyMs: heartbeatMs }, beat, (error) => {
    if (!client) return;
    const cause = (error as Error).message;
    log.error({ cause }, 'lost the database');
    if (cause === 'Query read timeout') postgres.dropConnections();
    client.connection.stream.destroy();
    client = undefined;
  });

  return async () => {
    await stop();
    await Promise.race([client?.end(), sleep(heartbeatMs, undefined, { ref: false })]);
    client?.connection.stream.destroy();
  };
}
