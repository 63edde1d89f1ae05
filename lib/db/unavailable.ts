import { Fault } from '@/lib/policy/fault';

// Prisma's codes for a lost or exhausted connection, then Postgres's classes for connection, resources and shutdown.
const codes = /^(P100[128]|P1017|P2024|P2037|08...|53...|57P0.|58030)$/;
const adapterKinds = ['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TooManyConnections'];
// `pg` and Prisma give these no code of their own.
const messages =
  /Connection terminated|is not queryable|Unable to start a transaction|database (that|in) .* is unavailable \(/;

interface Failure {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

function* causes(error: unknown): Generator<Failure> {
  let failure = error as Failure | undefined;
  for (let depth = 0; failure && depth < 8; depth++) {
    yield failure;
    failure = (failure.meta?.driverAdapterError ?? failure.cause) as Failure | undefined;
  }
}

/** True when the database is down or out of room, as opposed to having refused the statement. */
export const isDatabaseUnavailable = (error: unknown): boolean =>
  [...causes(error)].some(
    ({ code, originalCode, kind, message }) =>
      codes.test(String(originalCode ?? code)) || adapterKinds.includes(String(kind)) || messages.test(String(message)),
  );

/** The Fault that an edge shows for such an error; undefined for any other. */
export function databaseFault(error: unknown): Fault | undefined {
  if (!isDatabaseUnavailable(error)) return undefined;
  const full = [...causes(error)].some(({ message }) => /No space left/i.test(String(message)));
  const message = full
    ? 'The disk that holds the database is full; Gatehouse carries on by itself once there is room.'
    : 'The database is unavailable; Gatehouse carries on by itself once it is back.';
  return new Fault('unavailable', message, { cause: error });
}
