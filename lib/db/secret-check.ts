import { Fault } from '@/lib/policy/fault';
import type { Cipher } from './cipher';
import type { Query } from './sql';

/** Tells one secret from another, and gives away none of the keys in use. */
export const secretCheck = (cipher: Cipher): string => cipher.key('secret-check').toString('hex');

export const secretCheckKey = 'secret-check';

export const secretRemedy =
  'set GATEHOUSE_SECRET to that one, or copy the file "secret" from the data folder it was used with';

/** The first start binds the database to its secret. */
export async function checkSecret(query: Query, cipher: Cipher): Promise<void> {
  const value = JSON.stringify(secretCheck(cipher));
  await query('INSERT INTO "Setting" VALUES ($1, $2) ON CONFLICT DO NOTHING', [secretCheckKey, value]);
  const [stored] = await query<{ value: string }>('SELECT value FROM "Setting" WHERE key = $1', [secretCheckKey]);
  if (stored?.value === value) return;
  throw new Fault('unavailable', `This database was set up with another secret; ${secretRemedy}.`);
}
