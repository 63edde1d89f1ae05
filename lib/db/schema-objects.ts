import type { Migration } from './migrations';
import { type Query, quoteName } from './sql';

export interface Table {
  name: string;
  columns: string[];
}

// A name is ours when a migration quotes it, which leaves alone another program's tables in the same schema.
const ours = (migrations: Migration[], name: string) =>
  migrations.some(({ sql }) =>
    ['CREATE TABLE', 'CREATE TYPE', 'RENAME TO'].some((act) => sql.includes(`${act} ${quoteName(name)}`)),
  );

/** Gatehouse's tables as the database has them now. */
export async function listTables(query: Query, migrations: Migration[]): Promise<Table[]> {
  const tables = await query<Table>(
    `SELECT relname AS name, array(
       SELECT attname::text FROM pg_attribute
       WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum
     ) AS columns
     FROM pg_class c WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace ORDER BY 1`,
  );
  return tables.filter(({ name }) => ours(migrations, name));
}

/** Removes everything that the migrations made, and the record of them. */
export async function dropSchema(query: Query, migrations: Migration[]): Promise<void> {
  const tables = await listTables(query, migrations);
  await query(`DROP TABLE ${[...tables.map(({ name }) => quoteName(name)), '_prisma_migrations']}`);
  const enums = await query<{ name: string }>(
    `SELECT typname AS name FROM pg_type WHERE typtype = 'e' AND typnamespace = quote_ident(current_schema())::regnamespace`,
  );
  for (const { name } of enums) if (ours(migrations, name)) await query(`DROP TYPE ${quoteName(name)}`);
}

/** Lets `load` fill emptied tables in any order. Afterwards every foreign key is checked, and serials count on. */
export async function reloadTables(query: Query, tables: Table[], load: () => Promise<void>): Promise<void> {
  const names = tables.map(({ name }) => quoteName(name));
  const keys = await query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [names],
  );
  for (const { table, name } of keys) await query(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`);
  await query(`TRUNCATE ${names}`);
  await load();
  for (const { table, name, definition } of keys)
    await query(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`);
  const serials = await query<{ table: string; name: string; sequence: string | null }>(
    `SELECT attrelid::regclass::text AS table, quote_ident(attname) AS name,
       pg_get_serial_sequence(attrelid::regclass::text, attname) AS sequence
     FROM pg_attribute WHERE attrelid = ANY ($1::regclass[]) AND attnum > 0 AND NOT attisdropped`,
    [names],
  );
  for (const { table, name, sequence } of serials) {
    if (sequence) await query(`SELECT setval($1, max(${name})) FROM ${table}`, [sequence]);
  }
}
