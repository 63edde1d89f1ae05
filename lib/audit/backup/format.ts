import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { Fault } from '@/lib/policy/fault';

export const formatName = 'gatehouse-backup';
export const formatVersion = 1;

const headerSchema = z.object({
  format: z.literal(formatName),
  version: z.int(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  secretCheck: z.string(),
});

const partSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()), rows: z.string() }),
  z.object({ end: z.literal(true), parts: z.int() }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Part = z.infer<typeof partSchema>;
export type Rows = Extract<Part, { table: string }>;

export const encodePart = (part: Header | Part): string => `${JSON.stringify(part)}\n`;

export async function readHeader(file: string): Promise<Header> {
  const notABackup = new Fault('invalid-input', `${file} is not a Gatehouse backup.`);
  for await (const value of readValues(file)) {
    const kind = headerSchema.pick({ format: true, version: true }).safeParse(value);
    if (kind.success && kind.data.version > formatVersion) {
      throw new Fault('unavailable', 'This backup was written by a newer Gatehouse; upgrade Gatehouse to open it.');
    }
    const header = headerSchema.safeParse(value);
    if (header.success) return header.data;
    break;
  }
  throw notABackup;
}

/** Everything after the header. It ends without an error only when the file is whole. */
export async function* readRows(file: string): AsyncGenerator<Rows> {
  let parts = -1;
  let ended = false;
  for await (const value of readValues(file)) {
    if (parts++ < 0) continue;
    const part = partSchema.safeParse(value).data;
    if (!part || ended) throw damaged(file, `line ${parts + 1} is not part of a backup`);
    if ('table' in part) yield part;
    else ended = part.parts === parts - 1;
  }
  if (!ended) throw damaged(file, 'its end is missing');
}

const damaged = (file: string, cause: string) =>
  new Fault('invalid-input', `${file} is cut off or damaged (${cause}).`);

async function* readValues(file: string): AsyncGenerator<unknown> {
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), () => {}).setEncoding('utf8');
  let started = '';
  try {
    for await (const chunk of text) {
      const lines: string[] = chunk.split('\n');
      lines[0] = started + lines[0];
      started = lines.pop() as string;
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new Fault('invalid-input', `${file} cannot be read (${message.split(',')[0]}).`);
    if (message === 'incorrect header check') throw new Fault('invalid-input', `${file} is not a Gatehouse backup.`);
    throw damaged(file, error instanceof SyntaxError ? 'a line is not JSON' : message);
  }
}
