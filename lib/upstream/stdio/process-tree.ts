import { type ChildProcess, execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { followGroups, readProcessTable } from './process-table';
import { guardGroups } from './watchdog';

/** Each running server's process groups: its own, and any that a descendant split off, as a browser does. */
const trees = new Map<ChildProcess, Set<number>>();
let nextSurvey: NodeJS.Timeout | undefined;
let surveyMs = 0;

function publish(): void {
  guardGroups([...trees.values()].flatMap((groups) => [...groups]));
  clearTimeout(nextSurvey);
  // Reading the table blocks, so where that is slow it is read less often.
  if (trees.size > 0) nextSurvey = setTimeout(survey, Math.min(30_000, Math.max(2000, surveyMs * 500))).unref();
}

/** A descendant can be traced only while its parent lives, so this also runs ahead of any crash. */
export function survey(): void {
  const start = performance.now();
  try {
    const table = readProcessTable();
    for (const [child, groups] of trees) trees.set(child, followGroups(groups, table));
  } catch {
    // With no table, the groups known so far stand.
  }
  surveyMs = performance.now() - start;
  publish();
}

function signal(child: ChildProcess, name: NodeJS.Signals): void {
  for (const group of trees.get(child) ?? []) {
    try {
      process.kill(-group, name);
    } catch {
      // It ended meanwhile.
    }
  }
}

async function waitUntil(done: () => boolean, ms: number): Promise<void> {
  const deadline = Date.now() + ms;
  for (let pause = 5; !done() && Date.now() < deadline; pause = Math.min(pause * 2, 200)) await sleep(pause);
}

/** Call it right after starting `child` in a process group of its own. */
export function adoptTree(child: ChildProcess): void {
  if (child.pid === undefined || process.platform === 'win32') return;
  trees.set(child, new Set([child.pid]));
  publish();
}

/** Ends a server and all that it started: first by closing its input, then with SIGTERM, then with SIGKILL. */
export async function endTree(child: ChildProcess): Promise<void> {
  const leaderEnded = () => child.exitCode !== null || child.signalCode !== null;
  if (child.pid === undefined) return;
  if (process.platform === 'win32') {
    // The tree can be walked only from a living leader, so Windows gets no gentle first step.
    if (!leaderEnded()) await new Promise((done) => execFile('taskkill', ['/pid', `${child.pid}`, '/t', '/f'], done));
    return;
  }
  const allEnded = () => {
    survey();
    return trees.get(child)?.size === 0;
  };
  survey();
  child.stdin?.end();
  await waitUntil(leaderEnded, 500);
  for (const name of ['SIGTERM', 'SIGKILL'] as const) {
    signal(child, name);
    await waitUntil(allEnded, 1500);
  }
  trees.delete(child);
  publish();
}
