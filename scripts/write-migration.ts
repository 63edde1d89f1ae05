import { mkdirSync, writeFileSync } from 'node:fs';
import { readMigrations } from '@/lib/db/migrations';
import { diffSchema, readSchema } from './schema-diff';

const name = process.argv[2];
if (!name || !/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error('Usage: npm run migration -- <name_in_snake_case>');
  process.exit(1);
}

const applied = readMigrations();
const sql = await diffSchema(
  applied.map((migration) => migration.sql),
  readSchema(),
);
if (sql === undefined) {
  console.log('The migrations already match the schema.');
} else {
  const folder = `prisma/migrations/${String(applied.length + 1).padStart(4, '0')}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}
