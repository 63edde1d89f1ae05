import type { Command } from 'commander';
import type { Settings } from '@/lib/server/settings';

type Actions = typeof import('./actions');

// Loaded on use, so that other commands start without the database's code.
async function print(action: (actions: Actions, settings: Settings) => Promise<string>): Promise<void> {
  const settings = (await import('@/lib/server/settings')).readSettings();
  console.log(await action(await import('./actions'), settings));
}

export function addUpkeepCommands(program: Command): void {
  program
    .command('audit')
    .description('check the log')
    .command('verify')
    .description('find the first log entry that was edited, removed or reordered, and print the head of the chain')
    .option('--head <head>', 'a head printed earlier, which must still be in the chain')
    .action(({ head }: { head?: string }) => print(({ verify }, settings) => verify(settings, head)));

  program
    .command('backup')
    .description('write the whole database to a file, also while serving')
    .argument('<file>')
    .action((file: string) => print(({ backup }, settings) => backup(settings, file)));

  program
    .command('restore')
    .description('load a backup into the database, with Gatehouse stopped')
    .argument('<file>')
    .option('--force', 'replace a database that already holds data', false)
    .action((file: string, { force }: { force: boolean }) =>
      print(({ restore }, settings) => restore(settings, file, force)),
    );

  program
    .command('reset-password')
    .description('print a one-time link with which a person sets a new password')
    .argument('<email>')
    .action((email: string) => print(({ resetPassword }, settings) => resetPassword(settings, email)));
}
