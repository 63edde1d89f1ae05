import { fitsDepth, isJsonObject, type JsonObject } from '@/lib/policy/json';
import { limits } from '@/lib/policy/limits';
import { ImageBudget } from './images';
import { note } from './markers';
import type { Answer, Payload } from './payload';
import { repeatsContent } from './structured-content';

const words = (...values: unknown[]) => values.filter((value) => typeof value === 'string' && value !== '').join(' ');

const malformed = note('a malformed content block was left out');

function resourceText({ uri, mimeType, text, blob }: JsonObject): string {
  if (typeof text === 'string') return `${note(words('resource', uri, mimeType))}\n${text}`;
  return typeof blob === 'string' ? note(words('binary resource', uri, mimeType, 'was left out')) : malformed;
}

function blockText(block: unknown, budget: ImageBudget): string {
  if (typeof block === 'string') return block;
  if (!isJsonObject(block)) return malformed;
  switch (block.type) {
    case 'text':
      return typeof block.text === 'string' ? block.text : malformed;
    case 'image':
      return budget.take(block);
    case 'audio':
      return note(words('audio', block.mimeType, 'was left out'));
    case 'resource':
      return isJsonObject(block.resource) ? resourceText(block.resource) : malformed;
    case 'resource_link':
      return words('Link:', block.uri, block.title, block.name, block.mimeType, block.description);
    default:
      return typeof block.text === 'string' ? block.text : note(words('unknown block', block.type, 'was left out'));
  }
}

function asJson(value: unknown, isRepeat = () => false): string {
  if (value === undefined || value === null) return '';
  if (!fitsDepth(value, limits.upstreamDepth)) return note('structured content was left out: it is nested too deeply');
  return isRepeat() ? '' : JSON.stringify(value);
}

const lines = (first: string, second: string) => (first && second ? `${first}\n${second}` : first || second);

/** Turns whatever a server answered into one text and its images. A bad block costs only itself. */
export function flattenResult(answer: Answer, maxImageBytes: number): Payload {
  if ('error' in answer) {
    const { code, message, data } = answer.error;
    return { text: lines(`Error ${code}: ${message}`, asJson(data)).toWellFormed(), images: [], isError: true };
  }
  const result = isJsonObject(answer.result) ? answer.result : { structuredContent: answer.result };
  const content = result.content ?? [];
  const blocks: unknown[] = Array.isArray(content) ? content : [content];
  const budget = new ImageBudget(maxImageBytes);
  const text = blocks.length === 1 ? blockText(blocks[0], budget) : blocks.map((b) => blockText(b, budget)).join('\n');
  const structured = result.structuredContent ?? result.toolResult;
  const extra = asJson(structured, () => blocks.length > 0 && repeatsContent(structured, blocks, text));
  return { text: lines(text, extra).toWellFormed(), images: budget.images, isError: result.isError === true };
}
