import type { Logger } from 'pino';
import type { Approvals } from '@/lib/approvals/approvals';
import type { CallStart, Journal } from '@/lib/audit/journal';
import type { Catalog } from '@/lib/catalog/catalog';
import type { Database } from '@/lib/db/database';
import type { Approval } from '@/lib/db/generated/client';
import type { JsonObject } from '@/lib/policy/json';
import type { View } from '@/lib/view/view';
import type { Presence } from './presence';
import type { Ending } from './reply';

/** What the path of a call is built on. */
export interface Parts {
  db: Database;
  view: View;
  journal: Journal;
  catalog: Catalog;
  approvals: Approvals;
  publicUrl: string;
  log: Logger;
  namesDataFolder(text: string): boolean;
  /** Counts a call against an agent's limit. Gives the seconds to wait, or 0. */
  countCall(agentId: string, perMinute: number): number;
}

/** Whoever waits for a call's answer. */
export interface Caller {
  agentId: string;
  presence: Presence;
  via?: 'playground' | 'task';
  /** In place of the agent's own. */
  holdSeconds?: number;
  /** The request as it arrived, for its numbers' exact digits. */
  source?: string;
  onProgress?(progress: number, total?: number): void;
  /** Told that the call is being held. Returns what to call when it no longer is. */
  onHold?(cardUrl: string): () => void;
}

export interface Call {
  caller: Caller;
  name: string;
  args: JsonObject;
  /** Filled in as the call goes, and logged when it ends. */
  record: CallStart;
  /** The card that `gatehouse_resume` named. */
  resumes?: Approval;
  /** From here on a failure can no longer be reported as "did not run". */
  sent: boolean;
  /** Answers the caller while the call goes on. */
  answerEarly(ending: Ending): void;
}

export const cardUrl = ({ publicUrl }: Pick<Parts, 'publicUrl'>, approvalId: string) =>
  `${publicUrl}/approvals/${approvalId}`;
