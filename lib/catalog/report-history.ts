import type { Transaction } from '@/lib/db/database';
import type { Prisma, Report as ReportRow } from '@/lib/db/generated/client';
import type { Principal } from '@/lib/policy/admission/authorize';
import { digest } from '@/lib/policy/admission/fingerprint';
import type { Report } from '@/lib/policy/admission/report';
import { type ReportChange, reportChanges } from '@/lib/policy/admission/report-changes';
import { Fault } from '@/lib/policy/fault';

const causeWording = {
  connected: 'Gatehouse connected to the server.',
  'list-changed': 'The server said that its tools changed.',
  hourly: 'The hourly comparison found a difference.',
  requested: 'The tools were listed again on request.',
  'grants-saved': 'The picks were saved.',
  'change-accepted': 'A changed tool was accepted.',
  'change-rejected': 'A changed tool was rejected.',
  'wording-kept': 'The pinned wording of a changed tool was kept.',
  'settings-changed': 'The settings of the connection were changed.',
} as const;

export type ReportCause = keyof typeof causeWording;

export interface Occasion {
  cause: ReportCause;
  actor?: Principal;
}

interface Summary {
  admittedCount: number;
  refusedCount: number;
  absentCount: number;
  changeCount: number;
  /** The first few. */
  changes: ReportChange[];
}

const summarizedChanges = 20;
export const keptReports = 50;

/** The newest stored report, or the newest that is older than `id`. */
export async function reportBefore(prisma: Prisma.TransactionClient, connectionId: string, id?: number) {
  const row = await prisma.report.findFirst({ where: { connectionId, id: { lt: id } }, orderBy: { id: 'desc' } });
  return row ? (JSON.parse(row.body) as Report) : undefined;
}

/** Stores the report unless it equals the last one. */
export async function storeReport(tx: Transaction, connectionId: string, { cause, actor }: Occasion, report: Report) {
  const newest = { where: { connectionId }, orderBy: { id: 'desc' }, select: { digest: true } } as const;
  const reportDigest = digest(report);
  if ((await tx.prisma.report.findFirst(newest))?.digest === reportDigest) return;
  const changes = reportChanges(await reportBefore(tx.prisma, connectionId), report);
  const summary: Summary = {
    admittedCount: report.admitted.length,
    refusedCount: report.refused.length,
    absentCount: report.allowlistedButAbsent.length,
    changeCount: changes.length,
    changes: changes.slice(0, summarizedChanges),
  };
  const texts = { digest: reportDigest, summary: JSON.stringify(summary), body: JSON.stringify(report) };
  await tx.prisma.report.createMany({ data: { connectionId, cause, actorName: actor?.name, ...texts } });
  await pruneReports(tx, { connectionId, actorName: actor ? { not: null } : null });
  tx.announce({ topic: 'connection', id: connectionId });
}

// People's reports are counted apart, so that a server that changes its list all day cannot push them out.
async function pruneReports({ prisma }: Transaction, where: Prisma.ReportWhereInput) {
  const old = await prisma.report.findFirst({
    where,
    orderBy: { id: 'desc' },
    skip: keptReports,
    select: { id: true },
  });
  if (old) await prisma.report.deleteMany({ where: { ...where, id: { lte: old.id } } });
}

export function describeReport({ id, at, cause, actorName, summary }: Omit<ReportRow, 'body'>) {
  return {
    id,
    at: at.toISOString(),
    cause: cause as ReportCause,
    causeText: causeWording[cause as ReportCause],
    actorName,
    ...(JSON.parse(summary) as Summary),
  };
}

export async function readStoredReport(prisma: Prisma.TransactionClient, connectionId: string, id: number) {
  const row = await prisma.report.findFirst({ where: { connectionId, id } });
  if (!row) throw new Fault('not-found', `The connection ${connectionId} has no report ${id}.`);
  return { ...describeReport(row), report: JSON.parse(row.body) as Report };
}
