import { canonicalJson } from './canonical-json';
import type { ToolRefusal } from './refusals';
import type { Report } from './report';

/** Where a name stands in a report; null when it is not in it. */
export type Standing = 'admitted' | ToolRefusal | 'write-allowed-but-not-allowlisted' | null;

export interface ReportChange {
  remoteName: string;
  from: Standing;
  to: Standing;
  /** For a tool that is admitted in both, the fields that differ. */
  fields: string[];
}

function standings(report: Report | undefined): Map<string, Standing> {
  if (!report) return new Map();
  // Later entries win: a repeat of a name must not hide what became of its first.
  return new Map<string, Standing>([
    ...report.writeAllowedButNotAllowlisted.map((name) => [name, 'write-allowed-but-not-allowlisted'] as const),
    ...report.allowlistedButAbsent.map((name) => [name, 'allowlisted-but-absent'] as const),
    ...report.refused.toReversed().map(({ remoteName, reason }) => [remoteName, reason] as const),
    ...report.admitted.map(({ remoteName }) => [remoteName, 'admitted'] as const),
  ]);
}

const admittedByName = (report: Report | undefined) =>
  new Map<string, Record<string, unknown>>(report?.admitted.map((tool) => [tool.remoteName, tool]));

export function reportChanges(previous: Report | undefined, next: Report): ReportChange[] {
  const [before, after] = [standings(previous), standings(next)];
  const [toolsBefore, toolsAfter] = [admittedByName(previous), admittedByName(next)];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((remoteName) => {
    const [from, to] = [before.get(remoteName) ?? null, after.get(remoteName) ?? null];
    const [was, is] = [toolsBefore.get(remoteName), toolsAfter.get(remoteName)];
    const fields = was && is ? Object.keys(is).filter((key) => canonicalJson(was[key]) !== canonicalJson(is[key])) : [];
    return from !== to || fields.length > 0 ? [{ remoteName, from, to, fields }] : [];
  });
}
