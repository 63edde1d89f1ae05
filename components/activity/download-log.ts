import { activityHref, type Filters, type Log } from './activity-href';

export type Format = 'csv' | 'jsonl';

export interface Received {
  entries: number;
  bytes: number;
}

interface Request {
  log: Log;
  filters: Filters;
  format: Format;
  signal: AbortSignal;
  onProgress(received: Received): void;
}

/** Saves the export only once all of it has come, so that a broken stream never passes for the whole log. */
export async function downloadLog({ log, filters, format, signal, onProgress }: Request): Promise<Received> {
  const response = await fetch(activityHref({ ...filters, format }, `/api/v1/export/${log}`), { signal });
  if (!response.ok) throw new Error((await response.json()).error.message);

  // A CSV cell may hold a line feed, but only the end of a row has a carriage return.
  const [rowEnd, headerRows] = format === 'csv' ? [13, 1] : [10, 0];
  const received = { entries: 0 - headerRows, bytes: 0 };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      for (let at = chunk.indexOf(rowEnd); at >= 0; at = chunk.indexOf(rowEnd, at + 1)) received.entries++;
      received.bytes += chunk.length;
      onProgress({ ...received });
      output.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter), { headers: response.headers }).blob();

  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return received;
}
