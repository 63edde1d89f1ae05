import { createWriteStream, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { readHeader } from '@/lib/audit/backup/format';
import { restoreBackup } from '@/lib/audit/backup/restore-backup';
import type { Verification } from '@/lib/audit/verify-chain';
import { claimDataFolder, loadSecret } from '@/lib/db/data-folder';
import { syncPath } from '@/lib/db/sync-path';
import { Fault } from '@/lib/policy/fault';
import { quietLog, runUpkeep, type UpkeepSettings } from './client';

// Each action returns what its command prints, and fails with a Fault.

export async function verify(settings: UpkeepSettings, saved: string | undefined): Promise<string> {
  const output = runUpkeep(settings, 'verify', saved === undefined ? {} : { head: saved });
  const { entries, head, problem, savedHead } = (await json(output)) as Verification;
  const count = `${entries.toLocaleString('en')} ${entries === 1 ? 'entry' : 'entries'}`;
  if (problem)
    throw new Fault('conflict', `The log has been tampered with. ${problem.message}\nSound before that: ${count}.`);
  if (savedHead === 'pruned') {
    throw new Fault(
      'conflict',
      `The ${count} that remain are intact, but retention has removed the entry that the saved head names, so it proves nothing.\nHead: ${head}`,
    );
  }
  return [
    `The log is intact: ${count} verified${savedHead ? ', and the saved head is among them' : ''}.`,
    `Head: ${head}`,
    'Keep the head somewhere else. Only "gatehouse audit verify --head <head>" can show a cut-off tail.',
  ].join('\n');
}

export async function backup(settings: UpkeepSettings, file: string): Promise<string> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing && !(existing.isFile() && (existing.size === 0 || (await readHeader(file).catch(() => false))))) {
    throw new Fault('conflict', `${file} exists and is not a Gatehouse backup; choose another name.`);
  }
  // An earlier backup of that name stands until this one is whole.
  const draft = `${file}.${process.pid}.partial`;
  const output = runUpkeep(settings, 'backup');
  try {
    await pipeline(output, createWriteStream(draft, { mode: 0o600, flush: true }));
    renameSync(draft, file);
    syncPath(dirname(file));
  } catch (cause) {
    await output.return(undefined);
    rmSync(draft, { force: true });
    if (cause instanceof Fault) throw cause;
    throw new Fault('unavailable', `${file} cannot be written (${(cause as Error).message.split(',')[0]}).`, { cause });
  }
  const secret = settings.secret ? 'GATEHOUSE_SECRET' : join(settings.dataDir, 'secret');
  return [
    `Wrote ${file} (${Math.ceil(statSync(file).size / 1024).toLocaleString('en')} KiB).`,
    `It does not hold the secret, and cannot be restored without it: keep a copy of ${secret} somewhere else.`,
  ].join('\n');
}

export async function restore(settings: UpkeepSettings, file: string, force: boolean): Promise<string> {
  const { dataDir, databaseUrl } = settings;
  const folder = await claimDataFolder(dataDir).catch((cause: Fault) => {
    if (cause.code !== 'conflict') throw cause;
    throw new Fault('conflict', `A Gatehouse is running on the data folder ${dataDir}; stop it before restoring.`);
  });
  try {
    const secret = loadSecret(dataDir, settings.secret);
    const restored = await restoreBackup({ file, force, dataDir, databaseUrl, secret, log: quietLog });
    return [
      `Restored the backup of ${restored.createdAt}. Start Gatehouse with the same secret.`,
      restored.appliedMigrations > 0 && `Migrations applied to it: ${restored.appliedMigrations}.`,
      restored.expiredApprovals > 0 && `Open approvals that were expired: ${restored.expiredApprovals}.`,
      restored.journalSetAside && `The old journal was set aside in ${restored.journalSetAside}.`,
    ]
      .filter(Boolean)
      .join('\n');
  } finally {
    await folder.release();
  }
}

export const resetPassword = (settings: UpkeepSettings, email: string): Promise<string> =>
  text(runUpkeep(settings, 'reset-password', { email }));
