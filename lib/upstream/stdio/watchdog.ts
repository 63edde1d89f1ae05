import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

// Its input ends only when Gatehouse does, however that happens. The last line it read names what is left to end.
const script = `
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s TERM -- "-$group"; done
sleep 2
for group in $groups; do kill -s KILL -- "-$group"; done
`;

let watchdog: ChildProcess | undefined;

function start(): ChildProcess {
  const child = spawn('/bin/sh', ['-c', script], {
    argv0: 'gatehouse-watchdog',
    detached: true,
    env: { PATH: process.env.PATH } as unknown as NodeJS.ProcessEnv,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const forget = () => {
    if (watchdog === child) watchdog = undefined;
  };
  child.on('error', forget).on('exit', forget).unref();
  (child.stdin as Socket | null)?.on('error', forget).unref();
  return child;
}

/** Names the process groups that must not outlive Gatehouse, even if it is killed and runs no code of its own. */
export function guardGroups(groups: number[]): void {
  if (groups.length > 0) {
    watchdog ??= start();
    watchdog.stdin?.write(`${groups.join(' ')}\n`);
  } else {
    watchdog?.stdin?.end('\n');
    watchdog = undefined;
  }
}
