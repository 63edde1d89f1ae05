-- CreateTable
CREATE TABLE "DayCount" (
    "series" TEXT NOT NULL,
    "start" TIMESTAMP(3) NOT NULL,
    "key" TEXT NOT NULL,
    "calls" BIGINT NOT NULL,
    "totalMs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "DayCount_pkey" PRIMARY KEY ("series","start","key")
);

ALTER TABLE "DayCount" ALTER COLUMN "series" TYPE text COLLATE "C", ALTER COLUMN "key" TYPE text COLLATE "C";

INSERT INTO "DayCount"
SELECT series, date_trunc('day', start), key, sum(calls), sum("totalMs") FROM "CallCount"
WHERE series IN ('latency', 'tool') GROUP BY 1, 2, 3;

DELETE FROM "CallCount" WHERE series = 'tool-day';
