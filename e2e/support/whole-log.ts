import type { Gatehouse } from './gatehouse';

/** Every call in the log, newest first. */
export async function wholeLog(gatehouse: Gatehouse) {
  const lines: string = await gatehouse.api('GET', '/export/calls?format=jsonl');
  return lines
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
