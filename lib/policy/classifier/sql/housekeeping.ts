import { plain, type Reading } from '@/lib/policy/classifier/evidence';

/** Statements that only describe the database or set up a session. */
const describing = [
  /^(?:show|describe|desc|summarize)\s(?:[\w\s."'%,=*@-]|\sin\s*\([\w\s',]*\))+$/i,
  /^set\s+(?:(?:nocount|xact_abort|ansi_nulls|statistics\s+(?:io|time))\s+(?:on|off)|names\s+utf8\w*)$/i,
  /^(?:(?:begin|commit|rollback)\s+tran|begin\s+(?:immediate|deferred|exclusive)(?:\s+transaction)?|unlock\s+tables)$/i,
  /^use\s+(?:(?:warehouse|database|schema|catalog)\s+)?(?:[\w.]+|"[^"]*")$/i,
  /^pragma\s+(?:\w+\.)?(?:\w+_(?:x?info|list|check)|compile_options)(?:\s*\([\w\s"'.]*\))?$/i,
  /^pragma\s+(?:\w+_(?:version|count|size|mode|timeout)|foreign_keys|encoding|synchronous|auto_vacuum)$/i,
  /^pragma\s+(?:foreign_keys\s*=\s*(?:on|1)|busy_timeout\s*=\s*\d+)$/i,
];

const maintaining = [
  /^(?:reindex|pragma\s+(?:optimize|journal_mode\s*=\s*wal)|lock\s+tables\s+[\w."]+\s+(?:read|write))$/i,
  /^alter\s+index\s+[\w"]+\s+on\s+[\w."]+\s+(?:rebuild|reorganize)$/i,
  /^create\s+virtual\s+table\s+(?:if\s+not\s+exists\s+)?[\w"]+\s+using\s+(?:fts[345]|rtree)\s*\([\w\s,='"]*\)$/i,
];

/** Harmless statements in forms too many for the parsers to know. Each pattern is the whole statement. */
export function readHousekeeping(statement: string): Reading | undefined {
  if (describing.some((pattern) => pattern.test(statement))) return plain('read');
  return maintaining.some((pattern) => pattern.test(statement)) ? plain('harmless') : undefined;
}
