import { expect, test } from 'vitest';
import { readMigrations } from '@/lib/db/migrations';
import { diffSchema, readSchema } from './schema-diff';

const migrations = readMigrations().map(({ sql }) => sql);

test('the migrations build the schema', async () => {
  expect(await diffSchema(migrations, readSchema())).toBeUndefined();
});

test('a column that the migrations lack is noticed', async () => {
  const drifted = [...migrations, 'ALTER TABLE "Call" DROP COLUMN via'];
  expect(await diffSchema(drifted, readSchema())).toMatch(/ADD COLUMN\s+"via"/);
});
