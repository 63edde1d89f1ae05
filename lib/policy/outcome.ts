export const callStatuses = [
  'ran',
  'running',
  'duplicate',
  'withheld',
  'refused',
  'pending',
  'declined',
  'failed',
  'unknown',
] as const;

export type CallStatus = (typeof callStatuses)[number];

/** What every `tools/call` result carries in `_meta["gatehouse/outcome"]`. */
export interface Outcome {
  status: CallStatus;
  callId: string;
  reason?: string;
  approvalId?: string;
  retryAfterSeconds?: number;
}
