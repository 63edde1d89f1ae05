import { appendCalls } from '@/lib/audit/append-calls';
import { type CallEnd, finishCall, newCallId } from '@/lib/audit/call-record';
import type { Database } from '@/lib/db/database';
import { toolId } from '@/lib/policy/admission/tool-id';
import { dayMs } from '@/lib/policy/durations';

export interface Seed {
  calls: number;
  connectionIds: string[];
  remoteNames: string[];
  agents: { id: string; name: string }[];
}

const batchCalls = 1000;
const words =
  'refund invoice parcel delayed address customer warehouse voucher damaged exchange receipt courier stock reminder'.split(
    ' ',
  );

let state = 1;
function random(): number {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

/** As in real use, a few are chosen often and most seldom. */
const skewed = (count: number) => Math.floor((count + 1) ** random()) - 1;

function ending(): Omit<CallEnd, 'durationMs'> {
  const share = random();
  if (share < 0.0002) return { status: 'unknown', reason: 'timeout' };
  if (share < 0.01) return { status: 'failed', reason: 'connection-down' };
  if (share < 0.04) return { status: 'refused', reason: 'blocked-by-rule' };
  return { status: 'ran', resultBytes: 2000 };
}

/** Logs calls spread over the last 30 days, through the code that the journal uses. */
export async function seedCalls(db: Database, { calls, connectionIds, remoteNames, agents }: Seed) {
  const now = Date.now();
  function call(index: number) {
    const tool = skewed(connectionIds.length * remoteNames.length);
    const connectionId = connectionIds[tool % connectionIds.length] ?? '';
    const agent = agents[skewed(agents.length)];
    const note = Array.from({ length: 4 }, () => words[skewed(words.length)]).join(' ');
    const start = {
      id: newCallId(),
      at: Math.floor(now - 30 * dayMs * (1 - index / calls)),
      agentId: agent?.id ?? '',
      agentName: agent?.name ?? '',
      connectionId,
      toolId: toolId(connectionId, remoteNames[Math.floor(tool / connectionIds.length)] ?? ''),
      arguments: JSON.stringify({ order: `A-${index}`, reference: random().toString(36).slice(2), note }),
      verdict: 'tool-name-read',
      category: null,
    };
    return finishCall(start, { ...ending(), durationMs: 2000 ** random() });
  }

  for (let first = 0; first < calls; first += batchCalls) {
    const batch = Array.from({ length: Math.min(batchCalls, calls - first) }, (_, index) => call(first + index));
    await appendCalls(db, batch);
  }
}
