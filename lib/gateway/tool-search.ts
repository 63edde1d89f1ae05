import MiniSearch from 'minisearch';
import { isJsonObject } from '@/lib/policy/json';
import { relatedTerms, searchTerms } from './search-terms';

interface Searchable {
  name: string;
  title?: string;
  description?: string;
  inputSchema: unknown;
}

const maxQueryTerms = 32;
const relatedWeight = 0.6;

/** The names, descriptions and choices of a tool's own inputs. */
function inputWords(schema: unknown): string {
  if (!isJsonObject(schema) || !isJsonObject(schema.properties)) return '';
  return Object.entries(schema.properties)
    .flatMap(([name, input]) => (isJsonObject(input) ? [name, input.description, input.enum].flat() : [name]))
    .filter((word) => typeof word === 'string')
    .join(' ');
}

/** Indexes the tools once. The function it returns ranks them for a request in plain words. */
export function createToolSearch<T extends Searchable>(tools: T[]): (query: string, limit: number) => T[] {
  const index = new MiniSearch({
    fields: ['name', 'description', 'inputs'],
    tokenize: searchTerms,
    processTerm: (term) => term,
    searchOptions: { tokenize: (term) => [term], boost: { name: 3, inputs: 0.4 } },
  });
  index.addAll(
    tools.map(({ name, title = '', description = '', inputSchema }, id) => ({
      id,
      name: `${name} ${title}`,
      description,
      inputs: inputWords(inputSchema),
    })),
  );

  /** A word counts once for a tool: as itself or as its best relative. */
  function scoresFor(term: string): Map<number, number> {
    const scores = new Map<number, number>();
    for (const candidate of [term, ...relatedTerms(term)]) {
      const own = candidate === term;
      for (const { id, score } of index.search(candidate, { prefix: own && term.length > 3 })) {
        scores.set(id, Math.max(scores.get(id) ?? 0, own ? score : score * relatedWeight));
      }
    }
    return scores;
  }

  return (query, limit) => {
    const totals = new Map<number, number>();
    for (const term of [...new Set(searchTerms(query))].slice(0, maxQueryTerms)) {
      for (const [id, score] of scoresFor(term)) totals.set(id, (totals.get(id) ?? 0) + score);
    }
    const ranked = [...totals].sort(([, a], [, b]) => b - a).flatMap(([id]) => tools[id] ?? []);
    const named = tools.filter(({ name }) => name === query.trim() || name.endsWith(`__${query.trim()}`));
    return [...new Set([...named, ...ranked])].slice(0, limit);
  };
}
