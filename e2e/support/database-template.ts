import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { startEmbedded } from '@/lib/db/embedded';
import { packagePath } from '@/lib/db/package-path';
import manifest from '@/package.json' with { type: 'json' };

const cache = packagePath('.cache', `database-${manifest.dependencies['@electric-sql/pglite']}`);

/** An embedded database with no tables. Copying it spares each test file several seconds of initdb. */
export const template = join(cache, 'postgres');

export async function prepareTemplate() {
  if (existsSync(template)) return;
  mkdirSync(cache, { recursive: true });
  const postgres = startEmbedded(cache, pino({ level: 'silent' }));
  await postgres.pool.query('SELECT 1').finally(postgres.stop);
}
