import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
}

/** Rows of pid, state, parent and group. Slim Linux images have no `ps`, and other systems have no /proc. */
function readRows(): string[] {
  if (process.platform !== 'linux') {
    return execFileSync('/bin/ps', ['-A', '-o', 'pid=,state=,ppid=,pgid='], { encoding: 'utf8' }).trim().split('\n');
  }
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
        return pid + stat.slice(stat.lastIndexOf(')') + 1);
      } catch {
        // It ended while the table was being read.
        return [];
      }
    });
}

/** Every process that is still running. A zombie is not. */
export function readProcessTable(): ProcessEntry[] {
  return readRows().flatMap((row) => {
    const [pid, state, parent, group] = row.trim().split(/\s+/, 4);
    return state?.startsWith('Z') ? [] : { pid: Number(pid), parent: Number(parent), group: Number(group) };
  });
}

/** Those of `groups` that still have a member, and the groups of all their descendants. */
export function followGroups(groups: ReadonlySet<number>, table: ProcessEntry[]): Set<number> {
  const members = new Set<number>();
  const found = new Set<number>();
  for (let before = -1; members.size > before;) {
    before = members.size;
    for (const { pid, parent, group } of table) {
      if (!groups.has(group) && !found.has(group) && !members.has(parent)) continue;
      members.add(pid);
      found.add(group);
    }
  }
  return found;
}
