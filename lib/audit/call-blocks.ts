import type { Query } from '@/lib/db/sql';
import { BlockFilter } from './block-filter';
import { type CallEnd, type CallStart, type FinishedCall, loggedName } from './call-record';
import type { Chain } from './chain';
import { storable } from './line';

const minEntries = 256;
const maxCalls = 512;

type IndexedCall = Pick<CallStart, 'at' | 'agentId' | 'agentName' | 'connectionId' | 'toolId' | 'arguments'> &
  Pick<CallEnd, 'status' | 'reason'> & { seq: number };

/**
 * Puts the calls just appended after `chain`, and any before them that have no block, into blocks once there are
 * enough. Returns how far the blocks now reach. One row for hundreds of calls costs far less than an index.
 */
export async function indexCalls(query: Query, chain: Chain, appended: FinishedCall[]): Promise<number> {
  const headSeq = chain.seq + appended.length;
  if (headSeq - chain.indexedSeq < minEntries) return chain.indexedSeq;
  const calls = await query<IndexedCall>(
    `SELECT seq, (extract(epoch FROM at) * 1000)::bigint AS at, "agentId", "agentName", "connectionId", "toolId", arguments,
       status, reason FROM "Call" WHERE seq > $1 AND seq <= $2 ORDER BY seq`,
    [chain.indexedSeq, chain.seq],
  );
  for (const [index, { start, end }] of appended.entries()) {
    const { at, agentId, agentName, connectionId, toolId } = start;
    const { status, reason } = end;
    const seq = chain.seq + index + 1;
    calls.push({ seq, at, agentId, agentName, connectionId, toolId, arguments: start.arguments, status, reason });
  }
  const blocks = [...splitIntoBlocks(calls)];
  if (blocks.length > 0) {
    const rows = blocks.map((block, row) => `(${block.map((_, column) => `$${row * block.length + column + 1}`)})`);
    await query(`INSERT INTO "CallBlock" (seq, "firstSeq", "firstAt", "lastAt", filter) VALUES ${rows}`, blocks.flat());
  }
  return headSeq;
}

function* splitIntoBlocks(calls: IndexedCall[]) {
  const evenSize = Math.ceil(calls.length / Math.ceil(calls.length / maxCalls));
  for (let index = 0; index < calls.length;) {
    const filter = new BlockFilter();
    const members: IndexedCall[] = [];
    let previous: IndexedCall | undefined;
    while (index < calls.length && members.length < evenSize && !filter.full) {
      const call = calls[index++] as IndexedCall;
      addCall(filter, call, previous);
      members.push(call);
      previous = call;
    }
    const times = members.map(({ at }) => at);
    const [firstAt, lastAt] = [Math.min(...times), Math.max(...times)].map((at) => new Date(at).toISOString());
    yield [previous?.seq, members[0]?.seq, firstAt, lastAt, filter.bytes];
  }
}

// Calls come in runs from one agent to one tool, so what the previous call added is not added again.
function addCall(filter: BlockFilter, call: IndexedCall, previous: IndexedCall | undefined): void {
  filter.addText(storable(call.arguments));
  if (call.reason) filter.addText(storable(call.reason));
  if (call.agentName !== previous?.agentName) filter.addText(storable(call.agentName));
  const sameTool = call.toolId === previous?.toolId && call.connectionId === previous.connectionId;
  if (sameTool && call.agentId === previous?.agentId && call.status === previous.status) return;
  const toolId = storable(loggedName(call.toolId));
  if (!sameTool) filter.addText(toolId);
  filter.addFacets({ agentId: call.agentId, connectionId: call.connectionId, status: call.status, toolId });
}
