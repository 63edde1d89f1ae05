import type { Query } from '@/lib/db/sql';
import { hourMs } from '@/lib/policy/durations';
import { type FinishedCall, loggedName } from './call-record';
import { storable } from './line';

export type Series = 'status' | 'latency' | 'tool';

// Four buckets to each doubling, from 1/16 ms: a percentile read from them is within 10%.
const bucketOf = (ms: number) => Math.max(-16, Math.round(4 * Math.log2(ms || 0)));
export const bucketMs = (bucket: number): number => 2 ** (bucket / 4);

interface Tally {
  calls: number;
  totalMs: number;
}

const addTo = (table: string, unit: string, condition: string) =>
  `INSERT INTO "${table}" AS c
   SELECT series, date_trunc('${unit}', start), key, sum(calls), sum("totalMs") FROM given WHERE ${condition} GROUP BY 1, 2, 3
   ON CONFLICT (series, start, key) DO UPDATE SET calls = c.calls + excluded.calls, "totalMs" = c."totalMs" + excluded."totalMs"`;

/** Adds a batch to the counts that the overview reads, so that it never reads the calls themselves. */
export async function countCalls(query: Query, calls: FinishedCall[]): Promise<void> {
  const hours = new Map<number, Record<Series, Map<string | number, Tally>>>();
  for (const { start, end } of calls) {
    const hour = start.at - (start.at % hourMs);
    let counts = hours.get(hour);
    if (!counts) {
      counts = { status: new Map(), latency: new Map(), tool: new Map() };
      hours.set(hour, counts);
    }
    const ms = Number.isFinite(end.durationMs) ? Math.max(0, end.durationMs as number) : 0;
    add(counts.status, end.status, ms);
    // A name that no connection has is the agent's invention, and there is no end to those.
    if (start.connectionId !== null) add(counts.tool, loggedName(start.toolId), ms);
    // The time that a card waited says nothing of the server.
    if (end.status === 'ran' && !(end.approvalId ?? start.approvalId)) add(counts.latency, bucketOf(ms), ms);
  }
  const rows = [...hours].flatMap(([hour, { status, latency, tool }]) => [
    ...toRows('status', hour, status),
    ...toRows('latency', hour, latency),
    ...toRows('tool', hour, tool),
  ]);
  await query(
    `WITH given AS (SELECT * FROM json_populate_recordset(NULL::"CallCount", $1)),
       hours AS (${addTo('CallCount', 'hour', 'true')})
     ${addTo('DayCount', 'day', "series <> 'status'")}`,
    [JSON.stringify(rows)],
  );
  await noteAgents(query, calls);
}

function add(tallies: Map<string | number, Tally>, key: string | number, ms: number): void {
  const tally = tallies.get(key);
  if (!tally) return void tallies.set(key, { calls: 1, totalMs: ms });
  tally.calls++;
  tally.totalMs += ms;
}

function toRows(series: Series, at: number, tallies: Map<string | number, Tally>) {
  const start = new Date(at).toISOString();
  return [...tallies].map(([key, tally]) => ({ series, start, key: storable(String(key)), ...tally }));
}

async function noteAgents(query: Query, calls: FinishedCall[]): Promise<void> {
  const seen = new Map<string, number>();
  for (const { start } of calls) seen.set(start.agentId, Math.max(start.at, seen.get(start.agentId) ?? 0));
  await query(
    `INSERT INTO "LastCall" AS l SELECT * FROM unnest($1::text[], $2::timestamp[])
     ON CONFLICT ("agentId") DO UPDATE SET at = greatest(l.at, excluded.at)`,
    [[...seen.keys()].map(storable), [...seen.values()].map((at) => new Date(at).toISOString())],
  );
}
