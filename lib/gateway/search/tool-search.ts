import MiniSearch from 'minisearch';
import { isJsonObject } from '@/lib/policy/json';
import { relatedTerms, requestTerms, searchTerms } from './search-terms';

interface Searchable {
  name: string;
  title?: string;
  description?: string;
  inputSchema: unknown;
}

/** How much a word says about a tool, by where it stands. */
const fieldWeights = new Map([
  ['server', 0.9],
  ['name', 1],
  ['summary', 0.75],
  ['details', 0.45],
]);
const relatedWeight = 0.85;
/** For a tool whose whole name the request accounts for. */
const wholeNameBonus = 0.3;
/** The index's own score, which rewards repetition and short texts, does little more than break ties. */
const repetitionPower = 0.15;

/** The names, descriptions and choices of a tool's inputs, three levels deep. */
function inputWords(schema: unknown, depth = 3): unknown[] {
  if (!isJsonObject(schema) || depth < 0) return [];
  const inputs = Object.entries(isJsonObject(schema.properties) ? schema.properties : {});
  const nested = inputs.flatMap(([name, input]) => [name, ...inputWords(input, depth - 1)]);
  return [schema.description, schema.enum, nested, inputWords(schema.items, depth - 1)].flat();
}

function toDocument({ name: published, title = '', description = '', inputSchema }: Searchable, id: number) {
  const [, server = '', name = published] = /^mcp__(.+?)__(.+)$/.exec(published) ?? [];
  // Gatehouse's own prefix, in brackets, is the same on every tool of a server.
  const prose = description.replace(/^\[[^\]]*\]\s*/, '');
  const summary = /^.{20,200}?(?:\.\s|\n|$)/s.exec(prose)?.[0] ?? prose.slice(0, 200);
  const inputs = inputWords(inputSchema).filter((word) => typeof word === 'string');
  return {
    id,
    server,
    name,
    summary: `${title} ${summary}`,
    details: `${prose.slice(summary.length)} ${inputs.join(' ')}`,
  };
}

/** Indexes the tools once. The function it returns ranks them for a request in plain words. */
export function createToolSearch<T extends Searchable>(tools: T[]): (query: string, limit: number) => T[] {
  const index = new MiniSearch({
    fields: [...fieldWeights.keys()],
    tokenize: searchTerms,
    processTerm: (term) => term,
    searchOptions: { tokenize: (term) => [term] },
  });
  const documents = tools.map(toDocument);
  index.addAll(documents);
  const nameTerms = documents.map(({ server, name }) =>
    searchTerms(name).filter((term) => !searchTerms(server).includes(term)),
  );

  const rarity = (matches: number) => Math.log(1 + (tools.length - matches + 0.5) / (matches + 0.5));

  /** What one word of a request gives each tool. It counts once, so a tool with all the words beats one that repeats one. */
  function scoresFor(term: string, related: string[]): Map<number, number> {
    const found = [
      index.search(term, { prefix: term.length > 4 }),
      ...related.map((other) => index.search(other, { fields: ['server', 'name', 'summary'] })),
    ];
    const scores = new Map<number, number>();
    const group = rarity(new Set(found.flat().map(({ id }) => id)).size);
    for (const [at, matches] of found.entries()) {
      const worth = ((group + rarity(matches.length)) / 2) * (at === 0 ? 1 : relatedWeight);
      const best = matches[0]?.score ?? 1;
      for (const { id, score, match } of matches) {
        const fields = Object.values(match).flat();
        const place = Math.max(...fields.map((field) => fieldWeights.get(field) ?? 0));
        scores.set(id, Math.max(scores.get(id) ?? 0, worth * place * (score / best) ** repetitionPower));
      }
    }
    return scores;
  }

  return (query, limit) => {
    const totals = new Map<number, number>();
    const asked = new Set<string>();
    for (const term of requestTerms(query)) {
      const related = relatedTerms(term);
      for (const each of [term, ...related]) asked.add(each);
      for (const [id, score] of scoresFor(term, related)) totals.set(id, (totals.get(id) ?? 0) + score);
    }
    const ranked = [...totals]
      .map(([id, total]) => {
        const terms = nameTerms[id] ?? [];
        const explained = terms.filter((term) => asked.has(term)).length / (terms.length || 1);
        return { id, score: total * (1 + wholeNameBonus * explained) };
      })
      .sort((a, b) => b.score - a.score)
      .flatMap(({ id }) => tools[id] ?? []);
    const named = tools.filter(({ name }) => name === query.trim() || name.endsWith(`__${query.trim()}`));
    return [...new Set([...named, ...ranked])].slice(0, limit);
  };
}
