import stringify from 'safe-stable-stringify';
import { fitsDepth, isJsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';

function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return fitsDepth(value, limits.upstreamDepth) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Servers wrap their one value to make an object of it, as in `{ "content": ... }` or `{ "result": ... }`. */
function layersOf(structured: unknown): unknown[] {
  const values = isJsonObject(structured) ? Object.values(structured) : [];
  return values.length === 1 ? [structured, values[0]] : [structured];
}

/** Whether `structuredContent` says nothing that the content blocks do not say already. */
export function repeatsContent(structured: unknown, blocks: unknown[], text: string): boolean {
  const layers = layersOf(structured);
  // The usual repeats, which are told without parsing anything. Indenting deep data would multiply its size.
  const indent = text[1] === '\n' && fitsDepth(structured, 8) ? 2 : 0;
  if (layers.includes(text) || layers.some((layer) => JSON.stringify(layer, null, indent) === text)) return true;
  const said = blocks.map((block) => (isJsonObject(block) && block.type === 'text' ? block.text : undefined));
  if (layers.some((layer) => typeof layer === 'string' && said.includes(layer))) return true;
  const spellings = new Set(layers.map((layer) => stringify(layer)));
  return (
    said.some((one) => typeof one === 'string' && /^\s*[[{]/.test(one) && spellings.has(stringify(parsed(one)))) ||
    (layers.some(Array.isArray) && fitsDepth(blocks, limits.upstreamDepth) && spellings.has(stringify(blocks)))
  );
}
