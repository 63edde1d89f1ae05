import type { OutputOf } from '@/lib/operations/perform';

export type Connection = OutputOf<'getConnection'>;
export type ListedConnection = OutputOf<'listConnections'>['items'][number];
