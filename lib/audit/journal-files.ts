import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { decodeCall, type FinishedCall } from './call-record';

export const journalFolder = (dataDir: string): string => join(dataDir, 'journal');

/**
 * Numbered files of rows. A call is written as `unknown` before its dispatch and again when it ends; its last row
 * stands. A row starts with a line break, so that one torn by a full disk cannot spoil the next.
 */
export class JournalFiles {
  /** What earlier runs left behind. */
  readonly found: FinishedCall[];
  /** The size of the file being written. */
  bytes = 0;
  private readonly folder: string;
  private readonly numbers: number[];
  /** It never goes back, or a deletion that is still waiting could take a newer file of the same number. */
  private last: number;
  private descriptor: number | undefined;

  constructor(dataDir: string) {
    this.folder = journalFolder(dataDir);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    this.numbers = readdirSync(this.folder)
      .filter((name) => /^[1-9]\d*\.log$/.test(name))
      .map((name) => Number.parseInt(name, 10))
      .sort((a, b) => a - b);
    this.last = this.numbers.at(-1) ?? 0;
    const calls = new Map<string, FinishedCall>();
    for (const number of this.numbers) {
      for (const line of readFileSync(this.path(number), 'utf8').split('\n')) {
        const call = decodeCall(line);
        if (call) calls.set(call.start.id, call);
      }
    }
    this.found = [...calls.values()];
  }

  /** The rows are with the operating system when it returns, which outlives this process. */
  write(rows: string): void {
    if (this.descriptor === undefined) {
      this.descriptor = openSync(this.path(this.last + 1), 'a', 0o600);
      this.numbers.push(++this.last);
    }
    const written = writeSync(this.descriptor, rows);
    if (written !== Buffer.byteLength(rows)) {
      // Every call in a failed write is refused, so none of them may be replayed as one that might have run.
      truncateSync(this.path(this.last), fstatSync(this.descriptor).size - written);
      throw new Error('ENOSPC: no space left on device');
    }
    this.bytes += written;
  }

  /** Moves on to a new file that starts with `carried`. Returns the way to delete the files before it. */
  rotate(carried: string[]): () => void {
    const { last } = this;
    this.close();
    if (carried.length > 0) this.write(`\n${carried.join('\n')}`);
    this.bytes = 0;
    return () => {
      // Oldest first: a call's `unknown` row must never outlive the row that replaced it.
      for (const number of this.numbers.filter((number) => number <= last)) {
        rmSync(this.path(number), { force: true });
        this.numbers.shift();
      }
    };
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private path(number: number): string {
    return join(this.folder, `${number}.log`);
  }
}
