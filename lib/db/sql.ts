import pg from 'pg';

/** Plain SQL, for the bulk work that Prisma is too slow for. A bigint arrives as a number, a timestamp as UTC. */
export type Query = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

export interface Session {
  query: Query;
  /** Loads whole lines of COPY's text format into `target`: a table and its columns. */
  copyIn(target: string, lines: string): Promise<void>;
  /** Hands over each row of `source`, a table or a query in parentheses, as a line of COPY's text format. */
  copyOut(source: string, onLine: (line: string) => void): Promise<void>;
}

export const quoteName = pg.escapeIdentifier;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));

export const queryOn =
  (client: pg.Pool | pg.PoolClient): Query =>
  async (text, values) =>
    (await client.query({ text, values, types })).rows;

/** One transaction on one connection, committed when `work` resolves. */
export async function inSession<T>(pool: pg.Pool, work: (session: Session) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work({
      query: queryOn(client),
      copyIn: (target, lines) => copy(client, `COPY ${target} FROM STDIN`, { lines }),
      copyOut: (source, onLine) => copy(client, `COPY ${source} TO STDOUT`, { onLine }),
    });
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    await client.query('ROLLBACK').then(() => client.release(), client.release);
    throw error;
  }
}

/** For a transaction that waits on a disk between its statements, and holds up no running instance meanwhile. */
export const allowPauses = ({ query }: Session) => query('SET LOCAL idle_in_transaction_session_timeout = 0');

interface CopyConnection extends pg.Connection {
  sendCopyFromChunk(chunk: Buffer): void;
  endCopyFrom(): void;
}

// The data follows the statement without waiting to be asked for: PGlite cannot pause for input inside a statement.
function copy(client: pg.PoolClient, text: string, { lines, onLine }: { lines?: string; onLine?(line: string): void }) {
  return new Promise<void>((resolve, reject) => {
    const statement = {
      submit(plain: pg.Connection) {
        const connection = plain as CopyConnection;
        connection.stream.cork();
        connection.query(text);
        if (lines !== undefined) {
          connection.sendCopyFromChunk(Buffer.from(lines));
          connection.endCopyFrom();
        }
        connection.stream.uncork();
      },
      handleCopyData({ chunk }: { chunk: Buffer }) {
        try {
          onLine?.(chunk.toString());
        } catch (error) {
          reject(error);
        }
      },
      handleCopyInResponse() {},
      handleCommandComplete() {},
      handleReadyForQuery: () => resolve(),
      handleError: reject,
    };
    client.query(statement);
  });
}
