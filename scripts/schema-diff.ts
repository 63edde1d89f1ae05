import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { PrismaPGlite } from 'pglite-prisma-adapter';

export interface SchemaFile {
  path: string;
  content: string;
}

export const readSchema = (): SchemaFile[] =>
  readdirSync('prisma/schema').map((path) => ({ path, content: readFileSync(join('prisma/schema', path), 'utf8') }));

// The bindings hold one instance for the whole process.
let loading: ReturnType<typeof loadEngine> | undefined;

/** The SQL that takes a database built by `migrations` to `files`, or undefined when they already agree. */
export async function diffSchema(migrations: string[], files: SchemaFile[]): Promise<string | undefined> {
  loading ??= loadEngine();
  const { SchemaEngine } = await loading;
  const database = new PGlite();
  for (const sql of migrations) await database.exec(sql);
  const engine = await SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await database.close();
  return exitCode === 0 ? undefined : (stdout ?? '');
}

// The WebAssembly build needs no download, unlike the engine behind `prisma migrate`.
async function loadEngine(): Promise<typeof import('@prisma/schema-engine-wasm')> {
  const glue = '@prisma/schema-engine-wasm/schema_engine_bg';
  const bindings = await import(glue);
  const binary = readFileSync(join(dirname(createRequire(import.meta.url).resolve(glue)), 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings;
}
