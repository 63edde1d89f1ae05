import type { Query } from '@/lib/db/sql';
import { dayMs, hourMs } from '@/lib/policy/durations';
import { type CallStatus, callStatuses } from '@/lib/policy/outcome';
import { bucketMs, type Series } from './call-counts';

export type StatusCounts = Record<CallStatus, number>;

export interface Overview {
  from: string;
  calls: number;
  byStatus: StatusCounts;
  /** Every step of the range, oldest first, the empty ones too. */
  series: ({ start: string } & StatusCounts)[];
  busiestTools: { toolId: string; calls: number; meanMs: number }[];
  /** Of calls that ran without a card, to within 10%; null when there were none. */
  latency: { p50Ms: number; p95Ms: number; p99Ms: number } | null;
}

export interface Steps {
  /** On the hour. */
  from: number;
  stepMs: number;
  count: number;
}

const noCalls = () => Object.fromEntries(callStatuses.map((status) => [status, 0])) as StatusCounts;
const tenths = (ms: number) => Math.round(ms * 10) / 10;

// Hours up to the first midnight, and whole days from there.
const totals = `SELECT key, sum(calls::float8) AS calls, sum("totalMs") AS "totalMs" FROM (
    SELECT key, calls::bigint, "totalMs" FROM "CallCount" WHERE series = $1 AND start >= $2 AND start < $3
    UNION ALL SELECT key, calls, "totalMs" FROM "DayCount" WHERE series = $1 AND start >= $3
  ) counts GROUP BY key`;

export async function readOverview(query: Query, { from, stepMs, count }: Steps): Promise<Overview> {
  const since = new Date(from).toISOString();
  const series = Array.from({ length: count }, (_, step) => ({
    start: new Date(from + step * stepMs).toISOString(),
    ...noCalls(),
  }));
  const byStatus = noCalls();
  const statuses = await query<{ step: number; key: CallStatus; calls: number }>(
    `SELECT floor(date_part('epoch', start - $2) * 1000 / $3)::int AS step, key, sum(calls) AS calls
     FROM "CallCount" WHERE series = $1 AND start >= $2 GROUP BY 1, 2`,
    ['status' satisfies Series, since, stepMs],
  );
  for (const { step, key, calls } of statuses) {
    const point = series[step];
    if (!point) continue;
    point[key] += calls;
    byStatus[key] += calls;
  }

  const midnight = new Date(Math.ceil(from / dayMs) * dayMs).toISOString();
  const tools = await query<{ toolId: string; calls: number; meanMs: number }>(
    `SELECT key AS "toolId", calls, "totalMs" / calls AS "meanMs" FROM (${totals}) tools ORDER BY 2 DESC, 1 LIMIT 10`,
    ['tool' satisfies Series, since, midnight],
  );
  const buckets = await query<{ bucket: number; calls: number }>(
    `SELECT key::int AS bucket, calls FROM (${totals}) buckets ORDER BY 1`,
    ['latency' satisfies Series, since, midnight],
  );
  return {
    from: since,
    calls: Object.values(byStatus).reduce((sum, calls) => sum + calls),
    byStatus,
    series,
    busiestTools: tools.map((tool) => ({ ...tool, meanMs: tenths(tool.meanMs) })),
    latency:
      buckets.length === 0
        ? null
        : { p50Ms: quantile(buckets, 0.5), p95Ms: quantile(buckets, 0.95), p99Ms: quantile(buckets, 0.99) },
  };
}

/** The last `count` steps, up to now. A day begins at the viewer's midnight, to the nearest hour. */
export function lastSteps(now: number, stepMs: number, count: number, utcOffsetMinutes: number): Steps {
  const offset = Math.round(utcOffsetMinutes / 60) * hourMs;
  return { from: (Math.floor((now + offset) / stepMs) - count + 1) * stepMs - offset, stepMs, count };
}

function quantile(buckets: { bucket: number; calls: number }[], share: number): number {
  let left = share * buckets.reduce((sum, { calls }) => sum + calls, 0);
  for (const { bucket, calls } of buckets) {
    left -= calls;
    if (left <= 0) return Number(bucketMs(bucket).toPrecision(3));
  }
  return 0;
}
