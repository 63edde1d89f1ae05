import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadClassifier } from '@/lib/policy/classifier/classify-call';
import { readSql } from './read-sql';

beforeAll(loadClassifier);

const lines = (text: string) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll('⏎', '\n').replaceAll('´', '`'));
const categoriesOf = (sql: string) => readSql(sql).risks.map((risk) => risk.category);

const reads = lines(String.raw`
  select distinct on (city) city, total from sales order by city, total desc
  SELECT id FROM jobs WHERE state = 'new' FOR UPDATE SKIP LOCKED
  SELECT payload #>> '{a,b}', tags[1] FROM events WHERE payload ? 'drop'
  SELECT rank() OVER (PARTITION BY team ORDER BY score), extract(year FROM born), trim(both FROM nick) FROM players
  WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 9) SELECT sum(i) FROM n
  SELECT jsonb_agg(to_jsonb(p)) FROM products p WHERE name ILIKE '%truncate%' AND made AT TIME ZONE 'UTC' > now() - interval '1 day'
  SELECT pg_size_pretty(pg_total_relation_size('big'))
  SELECT 'it''s; DROP TABLE x'
  SELECT 1 /* DROP TABLE x; */
  -- what's here?⏎SELECT * FROM t -- don't drop
  SELECT * FROM files WHERE path ~ '^\d+\.txt$' AND id = $1
  SELECT * FROM t WHERE id = ? AND kind = :kind AND owner = @owner
  SELECT can_delete AS "delete", updated AS "update" FROM rights
  SELECT ´drop´, ´order´ FROM ´my table´ LIMIT 2, 3
  SELECT DATE_FORMAT(made, '%Y'), GROUP_CONCAT(name SEPARATOR ', ') FROM t WHERE made > DATE_SUB(NOW(), INTERVAL 7 DAY) GROUP BY 1
  SELECT IF(a > 1, 'x', 'y'), CAST(b AS UNSIGNED), TIMESTAMPDIFF(DAY, c, d) FROM t USE INDEX (i) WHERE e REGEXP '^a'
  SELECT 1 # a remark
  SELECT @@version
  SELECT TOP (3) [delete], DATEADD(day, -1, GETDATE()), ISNULL(b, N'x') FROM [dbo].[t] WITH (NOLOCK)
  SELECT a FROM t ORDER BY a OFFSET 5 ROWS FETCH NEXT 5 ROWS ONLY
  SELECT strftime('%Y', made) FROM t WHERE name GLOB 'a*'
  SELECT name FROM sqlite_master WHERE type = 'table'
  SHOW CREATE TABLE ´orders´
  SHOW FULL COLUMNS FROM orders LIKE 'a%'
  DESCRIBE orders
  USE shop; SET NOCOUNT ON; SELECT 1
  PRAGMA table_info('orders')
  EXPLAIN QUERY PLAN SELECT * FROM t
  EXPLAIN UPDATE t SET a = 1
  EXPLAIN (ANALYZE, BUFFERS) SELECT * FROM t
  SET statement_timeout = '5s'; TABLE orders
    SELECT a, sum(b) FROM t GROUP BY a WITH ROLLUP
  SELECT TRY_CAST(a AS NVARCHAR(MAX)) FROM t OUTER APPLY (SELECT TOP 1 WITH TIES b FROM u) x FOR JSON PATH
  SELECT * EXCEPT (a), v:name FROM t QUALIFY rank() OVER (ORDER BY b) = 1
  SELECT 1⏎GO⏎SELECT 2
  SET @since = '2024-01-01'; BEGIN IMMEDIATE; USE WAREHOUSE small; PRAGMA freelist_count
  SELECT pg_get_partkeydef(oid), has_function_privilege('f()', 'execute') FROM pg_class
  COPY orders TO STDOUT`);

const harmless = lines(`
  INSERT INTO log SELECT * FROM staging RETURNING id
  INSERT IGNORE INTO ´t´ (a) VALUES ('drop it')
  INSERT OR IGNORE INTO t VALUES (1)
  INSERT INTO t (a, b) VALUES (1, 2) ON DUPLICATE KEY UPDATE b = VALUES(b)
  UPDATE t SET a = 1 WHERE id IN (1, 2) OR id = 9
  UPDATE t SET a = 0 WHERE a IS NULL
  UPDATE t SET a = 1 WHERE 1 = 1 AND email = 'a@b.test'
  UPDATE t SET a = u.a FROM u WHERE t.id = u.id
  UPDATE t SET a = 1 WHERE id IN (SELECT id FROM t WHERE b = 2)
  UPDATE ´t´ SET ´a´ = 1 WHERE ´id´ = 4 LIMIT 1
  UPDATE [dbo].[t] SET [a] = 1 WHERE [id] = 4
  MERGE INTO t USING u ON t.id = u.id WHEN MATCHED THEN UPDATE SET a = u.a WHEN NOT MATCHED THEN INSERT VALUES (u.id)
  CREATE TABLE t (id serial, tags text[], u int REFERENCES u ON DELETE SET NULL, a numeric(8, 2) CHECK (a > 0))
  CREATE TABLE ´t´ (id INT UNSIGNED AUTO_INCREMENT PRIMARY KEY, at TIMESTAMP DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP) ENGINE=InnoDB
  CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT DEFAULT (datetime('now')))
  CREATE TABLE dbo.t (id INT IDENTITY(1,1) PRIMARY KEY, name NVARCHAR(MAX))
  CREATE TABLE copy AS SELECT * FROM t
  CREATE OR REPLACE VIEW v AS SELECT 1
  CREATE TYPE mood AS ENUM ('ok'); ALTER TYPE mood ADD VALUE 'deleted'
  CREATE EXTENSION IF NOT EXISTS vector
  CREATE FUNCTION touch() RETURNS trigger AS $$ BEGIN NEW.at := now(); UPDATE u SET n = 1 WHERE id = NEW.u; RETURN NEW; END $$ LANGUAGE plpgsql
  CREATE TRIGGER x BEFORE UPDATE OR DELETE ON t FOR EACH ROW EXECUTE FUNCTION touch()
  ALTER TABLE t RENAME COLUMN a TO b
  ALTER TABLE t ALTER a DROP DEFAULT, ENABLE ROW LEVEL SECURITY
  ALTER TABLE ´t´ ADD COLUMN b INT AFTER a
  COMMENT ON TABLE t IS 'drop later'
  ALTER TABLE t ALTER a TYPE bigint USING a::bigint
  UPDATE t SET a = 1 OUTPUT inserted.a WHERE 4 = id
  IF OBJECT_ID('t') IS NULL CREATE TABLE t (a INT)
  CREATE VIRTUAL TABLE f USING fts5(a, b)
  VACUUM ANALYZE t
  REFRESH MATERIALIZED VIEW m`);

const carded = {
  delete: lines(String.raw`
    dRoP/**/TaBlE t
    DROP INDEX i
    DROP DATABASE shop
    DROP OWNED BY sam
    DROP FUNCTION f(int)
    BEGIN; DELETE FROM t WHERE id = 1; ROLLBACK
    WITH a AS (WITH b AS (SELECT 1) SELECT 1), c AS (UPDATE t SET x = 1 RETURNING 1) SELECT 1
    COPY (DELETE FROM t RETURNING *) TO STDOUT
    PREPARE p AS DELETE FROM t
    CREATE RULE r AS ON INSERT TO t DO ALSO DELETE FROM u
    CREATE TABLE x AS WITH d AS (DELETE FROM t RETURNING *) SELECT * FROM d
    CREATE FUNCTION f() RETURNS void LANGUAGE sql AS 'DELETE FROM t'
    CREATE FUNCTION f() RETURNS trigger AS $b$ BEGIN TRUNCATE t; RETURN NEW; END $b$ LANGUAGE plpgsql
    DO $$ BEGIN DELETE FROM t; END $$
    EXPLAIN (ANALYZE) UPDATE t SET a = 1
    ALTER TABLE t ADD b int, DROP a
    ALTER TABLE ´t´ ADD b INT AFTER c, DROP COLUMN a
    ALTER TABLE t DROP PARTITION p1
    ALTER TABLE t ALTER a TYPE int USING 0
    UPDATE t SET a = 1 WHERE true
    UPDATE t SET a = 1 WHERE 'x' = 'x'
    UPDATE t SET a = 1 WHERE t.id = id
    UPDATE t SET a = 1 WHERE id = 4 OR 2 > 1
    UPDATE t SET a = 1 WHERE id = 4 OR id <> 4
    UPDATE t SET a = 1 WHERE id < 4 OR id >= 4
    UPDATE t SET a = 1 WHERE id > 0
    UPDATE t SET a = 1 WHERE id NOT IN (0)
    UPDATE t SET a = 1 WHERE 0 < id
    UPDATE t SET a = 1 WHERE 1 IN (1, id)
    UPDATE t SET a = 1 WHERE name ~ '.*'
    UPDATE t SET a = 1 WHERE length(name) >= 0
    UPDATE t SET a = 1 WHERE id IS DISTINCT FROM NULL
    UPDATE t SET a = 1 WHERE id BETWEEN 0 AND 2147483647
    UPDATE t SET a = 1 WHERE EXISTS (SELECT 1 FROM t x WHERE x.id = t.id)
    UPDATE t SET a = 1 OUTPUT inserted.a
    MERGE INTO t USING u ON t.id = u.id WHEN NOT MATCHED BY SOURCE THEN UPDATE SET a = NULL
    ALTER TABLE t ENGINE = BLACKHOLE
    SELECT 1 ilike DELETE FROM t
    SELECT 1 div x:DELETE FROM t
    SELECT 1⏎GO⏎DROP TABLE t
    UPDATE t SET a = 1 WHERE id
    UPDATE t, u SET t.a = 1 WHERE u.id = 1
    EXPLAIN SELECT 1 DELETE FROM t
    UPDATE t SET a = 1 WHERE id = 1 || 1
    UPDATE t SET a = 1 WHERE id IS NOT NULL
    UPDATE t SET a = 1 WHERE NOT false
    UPDATE t SET a = 1 WHERE name LIKE '%'
    UPDATE t SET a = 1 WHERE EXISTS (SELECT 1)
    UPDATE t SET a = 1 WHERE id IN (SELECT id FROM t)
    UPDATE t SET a = (SELECT b FROM u WHERE u.id = 1)
    UPDATE t SET a = 1 FROM u WHERE u.id = 1
    UPDATE t SET a = 1 # 2 WHERE id = 3
    UPDATE ´t´ SET a = 1 WHERE id = 1 AND b = 2 OR 1 LIMIT 900
    CREATE OR REPLACE TABLE t (a int)
    REPLACE INTO t VALUES (1)
    INSERT OVERWRITE TABLE t SELECT 1
    DELETE TOP (5) FROM [t]
    DELETE t FROM t JOIN u ON t.a = u.a
    SELECT 'a\'' ; DROP TABLE t; -- '
    SELECT 'a\'; DROP TABLE t; -- '
    SELECT E'a\''; DROP TABLE t; -- '
    SELECT 1 /* /* */ ; DROP TABLE t; -- */
    SELECT 1 --1; DROP TABLE t
    SELECT 1 /*M!100000 ; DROP TABLE t */
    SELECT 1 AS ´'´; DROP TABLE t; -- '
    SELECT a['] FROM u; DROP TABLE t; --'] FROM u
    SELECT 1 AS $$; DROP TABLE t; -- $$
    SELECT a⏎DELETE FROM t WHERE a = 1`),
  access: lines(`
    REVOKE SELECT ON t FROM sam
    GRANT admin TO sam
    GRANT ALL ON *.* TO 'sam'@'%'
    CREATE USER 'sam'@'%' IDENTIFIED BY 'x'
    CREATE LOGIN sam WITH PASSWORD = 'x'
    DROP ROLE sam
    SET ROLE admin
    SET SESSION AUTHORIZATION admin
    SET row_security = off
    CREATE POLICY p ON t USING (true)
    DROP POLICY p ON t
    ALTER TABLE t NO FORCE ROW LEVEL SECURITY
    ALTER TABLE t OWNER TO sam
    ALTER VIEW v SET (security_invoker = false)
    ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO sam
    UPDATE pg_authid SET rolsuper = true WHERE rolname = 'sam'
    CREATE FUNCTION f() RETURNS int SECURITY DEFINER LANGUAGE sql AS 'SELECT 1'`),
  unknown: lines(`
    SELECT * FROM tidy()
    SELECT app.lower('x')
    SELECT a FROM t ORDER BY pg_terminate_backend(a)
    SELECT pg_read_file('notes.txt')
    SELECT set_config('role', 'admin', false)
    SELECT query_to_xml('SELECT 1', true, true, '')
    SELECT LOAD_FILE('notes.txt') FROM ´t´ USE INDEX (i)
    SELECT * FROM t INTO OUTFILE 'rows.csv'
    SELECT * FROM t EXEC(x)
    SELECT * FROM t SHUTDOWN
    SELECT * FROM t WITH (INDEX(i)) EXEC tidy
    INSERT INTO t EXEC tidy
    INSERT INTO t VALUES (tidy())
    EXECUTE p(1)
    EXEC sp_executesql N'SELECT 1'
    COPY t FROM 'rows.csv'
    LOAD DATA INFILE 'rows.csv' INTO TABLE t
    ALTER SYSTEM SET fsync = off
    ALTER TABLE t DISABLE TRIGGER ALL
    SET GLOBAL general_log = 1
    RESET MASTER
    SELECT 1 /*!99999 " */ ; DROP TABLE t # " */ FROM x
    ATTACH DATABASE 'other.db' AS other
    VACUUM INTO 'copy.db'
    PRAGMA writable_schema = 1
    CREATE EXTENSION dblink
    CREATE FUNCTION lower(int) RETURNS int LANGUAGE sql AS 'SELECT 1'
    CREATE FUNCTION f() RETURNS int LANGUAGE plpython3u AS 'return 1'
    SELECT 'never closed
    SELECT TOP 1 "use index (", tidy(), ")" FROM t
    SELECT * FROM t FOR JSON PATH EXEC tidy
    IF tidy() = 1 CREATE TABLE t (a INT)
    SET @a = 1, sql_mode = ''
    USE ROLE admin
    SELECT 1eDELETE FROM t
    SELEC 1`),
};

test.each(reads)('reads: %s', (sql) => expect(readSql(sql)).toEqual({ risks: [], effect: 'read', parsed: true }));

test.each(harmless)('changes harmlessly: %s', (sql) =>
  expect(readSql(sql)).toEqual({ risks: [], effect: 'harmless', parsed: true }),
);

describe.each(Object.entries(carded))('%s', (category, statements) => {
  test.each(statements)('%s', (sql) => expect(categoriesOf(sql)).toContain(category));
});

test.each([
  ['DELETE FROM shop.orders', 'Delete every row in `shop.orders`'],
  ['DELETE FROM orders WHERE id = 1', 'Delete the matching rows in `orders`'],
  ['DELETE FROM `orders` LIMIT 3', 'Delete the matching rows in `orders`'],
  ['TRUNCATE a, b', 'Delete every row in `a` and `b`'],
  ['UPDATE t SET a = 1', 'Overwrite values in every row of `t`'],
  ['UPDATE t SET a = 1 WHERE id > 0', 'Overwrite values in what may be every row of `t`'],
  ['UPDATE t SET a = 1 # 2 WHERE id = 3', 'Overwrite values in every row of `t`, as MySQL would read it'],
  ['DROP VIEW v CASCADE', 'Drop the view `v`, and everything that depends on it'],
  ['ALTER TABLE t DROP a', 'Drop the column `a` of `t`, with its data'],
  ['GRANT SELECT ON t TO sam', 'Grant database privileges to `sam`'],
])('says what %s does', (sql, summary) => expect(readSql(sql).risks[0]?.summary).toBe(summary));

test.each([
  ['a NUL, where the parser would stop', 'SELECT 1\0; DROP TABLE t'],
  ['nesting that overflows the stack', `SELECT ${'('.repeat(100_000)}1${')'.repeat(100_000)}`],
  ['nesting that makes a parser backtrack', `SELECT ${'(SELECT CASE WHEN ('.repeat(200)}`],
])('does not pass %s, and parses again afterwards', (_, sql) => {
  expect(readSql(sql).risks).toContainEqual(expect.objectContaining({ unread: 'unreadable' }));
  expect(readSql('SELECT 1').risks).toEqual([]);
});

test('a destructive statement is found wherever it stands in a batch', async () => {
  const others = fc.array(fc.constantFrom(...reads, ...harmless), { maxLength: 3 });
  const batch = fc.tuple(others, fc.constantFrom('DELETE FROM t', 'DROP TABLE t', 'UPDATE t SET a = 1'), others);
  const found = (parts) => categoriesOf(parts.flat().join('\n;')).length > 0;
  await fc.assert(fc.property(batch, found), { seed: 1, numRuns: 150 });
});
