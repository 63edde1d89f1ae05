import { LRUCache } from 'lru-cache';
import type { Database } from '@/lib/db/database';
import { dayMs, minuteMs } from '@/lib/policy/durations';
import { limits } from '@/lib/policy/limits';
import type { Payload } from '@/lib/policy/results/payload';
import type { Prepared } from '@/lib/policy/results/prepare-result';

export interface Result {
  callId: string;
  agentId: string;
  connectionId: string;
  toolId: string;
  prepared: Prepared;
  /** Keep the text as it was before redaction too: it may be a key that is shown only once. */
  keepOriginal: boolean;
  /** Its call may have been answered before it came, and identical calls collect it too. */
  approved: boolean;
}

export type Collected = { toolId: string } & ({ withheldBy: string } | { payload: Payload });

export interface KeptResults {
  keep(result: Result): Promise<void>;
  /** Only ever for the agent whose call it was. */
  collect(callId: string, agentId: string): Promise<Collected | undefined>;
  close(): Promise<void>;
}

const pagingMs = 10 * minuteMs;
const approvedMs = 30 * minuteMs;
const ownerMs = 7 * dayMs;
const memoryChars = 16_000_000;
const openedChars = 2 * limits.upstreamMessageBytes;

const charsOf = ({ text, images }: Payload) => images.reduce((sum, { data }) => sum + data.length, text.length + 200);
const sizeOf = ({ prepared }: Result) => charsOf(prepared.payload);

export function openKeptResults(db: Database): KeptResults {
  // Most long results are never paged. A lone instance holds them here while there is room, and spares the call a query.
  const memory = new LRUCache<string, Result>({
    ttl: pagingMs,
    ttlAutopurge: true,
    maxSize: memoryChars,
    sizeCalculation: sizeOf,
  });

  // Otherwise every page would read and decrypt the whole result. Who may have it is still asked of its row each time.
  const opened = new LRUCache<string, Payload>({
    ttl: minuteMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    maxSize: openedChars,
    sizeCalculation: charsOf,
  });

  async function open(callId: string): Promise<Payload | undefined> {
    const row = await db.prisma.keptResult.findUnique({ where: { callId }, select: { sealed: true } });
    const payload: Payload | undefined = row ? JSON.parse(db.cipher.open(row.sealed)) : undefined;
    if (payload) opened.set(callId, payload);
    return payload;
  }

  async function store({ prepared, keepOriginal, approved, ...ids }: Result) {
    const withheld = prepared.kind === 'withheld';
    const original = withheld || keepOriginal ? prepared.original : undefined;
    const now = Date.now();
    const collectUntil = new Date(now + (withheld ? ownerMs : approved ? approvedMs : pagingMs));
    const data = {
      ...ids,
      state: withheld ? 'withheld' : original === undefined ? 'ready' : 'redacted',
      screen: withheld ? prepared.screen : null,
      sealed: db.cipher.seal(JSON.stringify(prepared.payload)),
      original: original === undefined ? null : db.cipher.seal(JSON.stringify(original)),
      findings: JSON.stringify(prepared.findings),
      createdAt: new Date(now),
      collectUntil,
      expiresAt: original === undefined ? collectUntil : new Date(now + ownerMs),
    };
    await db.transact(async (tx) => {
      await tx.prisma.keptResult.createMany({ data });
      if (original !== undefined) tx.announce({ topic: 'result', id: ids.callId });
    });
  }

  return {
    async keep(result) {
      const onlyForPaging = result.prepared.kind === 'passed' && !result.keepOriginal && !result.approved;
      if (onlyForPaging && db.kind === 'embedded' && memory.calculatedSize + sizeOf(result) <= memoryChars) {
        memory.set(result.callId, {
          ...result,
          prepared: { kind: 'passed', payload: result.prepared.payload, findings: [] },
        });
      } else {
        await store(result);
      }
    },
    async collect(callId, agentId) {
      const held = memory.get(callId);
      if (held?.agentId === agentId) return { toolId: held.toolId, payload: held.prepared.payload };
      const row = await db.prisma.keptResult.findFirst({
        where: { callId, agentId, collectUntil: { gt: new Date() } },
        select: { toolId: true, state: true, screen: true },
      });
      if (!row) return undefined;
      if (row.state === 'withheld') return { toolId: row.toolId, withheldBy: String(row.screen) };
      const payload = opened.get(callId) ?? (await open(callId));
      return payload && { toolId: row.toolId, payload };
    },
    async close() {
      for (const result of memory.values()) await store(result);
      memory.clear();
      opened.clear();
    },
  };
}
