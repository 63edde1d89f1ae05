import type { Database } from '@/lib/db/database';
import { admit, type Entry } from '@/lib/policy/admission/admit';
import { Fault } from '@/lib/policy/fault';
import { readConnection } from './read-connection';

/** Any advertised tool, admitted or not, with the definition that a call to it would be judged on. */
export async function findOfferedTool(db: Database, connectionId: string, remoteName: string): Promise<Entry> {
  const { connection } = await readConnection(db.prisma, connectionId);
  const entry = admit(connection).entries.find((each) => each.remoteName === remoteName);
  if (!entry) throw new Fault('not-found', `The connection ${connectionId} offers no tool named ${remoteName}.`);
  return entry;
}
