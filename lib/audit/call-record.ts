import { randomUUID } from 'node:crypto';
import { type CallStatus, callStatuses } from '@/lib/policy/outcome';
import { decodeLine, encodeField as field } from './line';

export interface CallStart {
  id: string;
  at: number;
  agentId: string;
  agentName: string;
  connectionId: string | null;
  toolId: string;
  /** JSON text, already redacted and capped. */
  arguments: string;
  /** The verdict's reason code. */
  verdict: string | null;
  category: string | null;
  approvalId?: string;
  via?: string;
}

export interface CallEnd {
  status: CallStatus;
  reason?: string;
  approvalId?: string;
  /** Null when nobody saw the call end. */
  durationMs: number | null;
  resultBytes?: number;
  findings?: readonly { screen: string; rule: string }[];
}

/** A call that is over, with its row as a line. */
export interface FinishedCall {
  start: CallStart;
  end: CallEnd;
  line: string;
}

/** In the order of a line's fields. */
export const callColumns = [
  'id',
  'at',
  'agentId',
  'agentName',
  'connectionId',
  'toolId',
  'arguments',
  'verdict',
  'category',
  'via',
  'approvalId',
  'status',
  'reason',
  'durationMs',
  'resultBytes',
  'findings',
] as const;

// An agent chooses the name it calls, so an unknown one could be as long as a request.
const maxNameChars = 256;
const maxFindings = 50;

let clock = { at: 0, idPrefix: '' };

/** A version 7 UUID. Ids that grow with time keep inserts at one end of their index. */
export function newCallId(): string {
  const at = Date.now();
  if (at !== clock.at) {
    const hex = at.toString(16).padStart(12, '0');
    clock = { at, idPrefix: `${hex.slice(0, 8)}-${hex.slice(8)}-7` };
  }
  return clock.idPrefix + randomUUID().slice(15);
}

let written = { at: Number.NaN, text: '' };

// Under load, several calls start in each millisecond.
function isoTime(at: number): string {
  if (at !== written.at) written = { at, text: new Date(at).toISOString() };
  return written.text;
}

export const loggedName = (name: string): string => name.slice(0, maxNameChars);

/** The fields that are known before dispatch, up to `via`. */
export const encodeStart = (start: CallStart): string =>
  `${field(start.id)}\t${isoTime(start.at)}\t${field(start.agentId)}\t${field(start.agentName)}\t${field(
    start.connectionId,
  )}\t${field(loggedName(start.toolId))}\t${field(start.arguments)}\t${field(start.verdict)}\t${field(
    start.category,
  )}\t${field(start.via)}`;

export function finishCall(start: CallStart, end: CallEnd, encodedStart = encodeStart(start)): FinishedCall {
  const durationMs = Number.isFinite(end.durationMs) ? Math.round((end.durationMs as number) * 100) / 100 : null;
  const resultBytes = Number.isFinite(end.resultBytes) ? (end.resultBytes as number) | 0 : null;
  const findings = end.findings?.length
    ? JSON.stringify(end.findings.slice(0, maxFindings).map(({ screen, rule }) => ({ screen, rule })))
    : null;
  const line = `${encodedStart}\t${field(end.approvalId ?? start.approvalId)}\t${end.status}\t${field(
    end.reason,
  )}\t${field(durationMs)}\t${field(resultBytes)}\t${field(findings)}`;
  return { start, end, line };
}

/** What is on record of a call from before its dispatch: the row it gets if its end is never seen. */
export const unfinishedLine = (start: CallStart, encodedStart = encodeStart(start)): string =>
  finishCall(start, { status: 'unknown', reason: 'gatehouse-stopped', durationMs: null }, encodedStart).line;

/** Reads a line back. A damaged one gives undefined, so that it can never stall the log. */
export function decodeCall(line: string): FinishedCall | undefined {
  const [id, at, agentId, agentName, connectionId, toolId, args, verdict, category, via, ...rest] = decodeLine(line);
  const [approvalId, status, reason, durationMs, resultBytes, findings] = rest;
  try {
    const call = finishCall(
      {
        id,
        at: Date.parse(at ?? ''),
        agentId,
        agentName,
        connectionId,
        toolId,
        arguments: args,
        verdict,
        category,
        via,
      } as CallStart,
      {
        approvalId,
        status,
        reason,
        durationMs: durationMs && Number(durationMs),
        resultBytes: resultBytes && Number(resultBytes),
        findings: findings && JSON.parse(findings),
      } as CallEnd,
    );
    const whole = call.line === line && ![id, agentId, agentName, args].includes(null);
    return whole && callStatuses.includes(call.end.status) ? call : undefined;
  } catch {
    return undefined;
  }
}
