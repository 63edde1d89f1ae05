import type { OutputOf } from '@/lib/operations/perform';

type Row = OutputOf<'getSurface'>['tools'][number];

/** What the server says of its tool. Only an explicit read-only hint counts as "reads". */
function claimOf(row: Row) {
  if (row.destructiveDeclared) return 'destructive';
  if (row.writeDeclared) return 'writes';
  return row.declaredAnnotations.readOnlyHint ? 'reads' : 'nothing';
}

/** As much of a row as the browser needs. It gets thousands at each update, so a schema waits until it is opened. */
export const toTool = (row: Row) =>
  ({
    remoteName: row.remoteName,
    publishedName: row.publishedName,
    title: row.title,
    description: row.description,
    validSchema: row.validSchema,
    claim: claimOf(row),
    allowlisted: row.allowlisted,
    pickedReadOnly: row.pickedReadOnly,
    admitted: row.admitted,
    refusalReason: row.refusalReason,
    fingerprint: row.fingerprint,
    findings: row.findings,
    behaviour: row.preview.behaviour,
    explanation: row.preview.explanation,
    tokens: row.tokens,
  }) as const;
