const newline = 0x0a;
const edgeBytes = 128;

interface LineHandlers {
  line(text: string): void;
  /** A line over the limit was dropped. Only its two ends were kept. */
  oversized(head: string, tail: string): void;
}

/** Splits bytes into lines in linear time, holding at most `maxBytes` of any one. */
export function splitLines(maxBytes: number, on: LineHandlers): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let bytes = 0;
  let head: string | undefined;

  function keep(part: Buffer) {
    parts.push(part);
    bytes += part.length;
    if (bytes <= maxBytes) return;
    const kept = Buffer.concat(parts);
    head ??= kept.toString('utf8', 0, edgeBytes);
    parts = [Buffer.from(kept.subarray(-edgeBytes))];
  }

  function finish() {
    const text = Buffer.concat(parts).toString();
    const droppedHead = head;
    [parts, bytes, head] = [[], 0, undefined];
    if (droppedHead === undefined) on.line(text);
    else on.oversized(droppedHead, text);
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(newline); end !== -1; end = chunk.indexOf(newline, start)) {
      if (bytes === 0 && end - start <= maxBytes) on.line(chunk.toString('utf8', start, end));
      else {
        keep(chunk.subarray(start, end));
        finish();
      }
      start = end + 1;
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}
