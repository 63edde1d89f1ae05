-- What the Prisma schema cannot express.

-- Byte order: a locale's comparison would be the larger part of the cost of an insert.
ALTER TABLE "Call" ALTER COLUMN "id" TYPE text COLLATE "C";
ALTER TABLE "CallCount" ALTER COLUMN "series" TYPE text COLLATE "C", ALTER COLUMN "key" TYPE text COLLATE "C";

-- Uncompressed and in the row, so that testing one bit reads one byte.
ALTER TABLE "CallBlock" ALTER COLUMN "filter" SET STORAGE PLAIN;

-- Room in the page for the next version of a row that is updated with every batch.
ALTER TABLE "CallCount" SET (fillfactor = 80);

CREATE OR REPLACE FUNCTION refuse_log_update() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'Log entries never change.';
END
$$;

CREATE TRIGGER never_changes BEFORE UPDATE ON "Call" FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_update();
CREATE TRIGGER never_changes BEFORE UPDATE ON "Change" FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_update();

INSERT INTO "Chain" ("id") VALUES (1);
