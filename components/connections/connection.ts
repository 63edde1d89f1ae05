import type { OutputOf } from '@/lib/operations/perform';

export type Connection = OutputOf<'getConnection'>;
export type ListedConnection = OutputOf<'listConnections'>['items'][number];

/** A tool that is withheld for now was picked all the same. */
export const hasPicks = (each: ListedConnection) =>
  each.admittedCount + each.changedCount + each.absentCount + each.awaitingReviewCount > 0;

export const isUnpicked = (connection: ListedConnection) => connection.offeredCount > 0 && !hasPicks(connection);
