import { writeSync } from 'node:fs';
import { openJournal } from '@/lib/audit/journal';
import { recordChange } from '@/lib/audit/record-change';
import { claimDataFolder } from '@/lib/db/data-folder';
import { openDatabase } from '@/lib/db/database';
import { log, secret } from './database';
import { callStart, ran } from './logged-calls';

// Logs calls and changes without pause, and reports each step to its parent once that step has been acknowledged.
const dataDir = process.argv[2];
const report = (step: string, id: string) => writeSync(3, `${step} ${id}\n`);

await claimDataFolder(dataDir);
const db = await openDatabase({ dataDir, databaseUrl: undefined, secret, log });
const journal = await openJournal({ db, dataDir, log });

async function keepCalling() {
  for (;;) {
    const start = callStart();
    await journal.begin(start);
    report('begun', start.id);
    await journal.end(start, ran);
    report('ended', start.id);
    if (journal.backlog >= 300) await journal.flush();
  }
}

async function keepChanging() {
  for (;;) {
    const subject = crypto.randomUUID();
    await db.transact((tx) => recordChange(tx, { actor: 'system', action: 'a.b', subject, summary: '' }));
    report('changed', subject);
  }
}

await Promise.all([keepCalling(), keepCalling(), keepChanging()]);
