// Usage: tsx bench/tool-search.ts <corpus folder> <requests.jsonl>
// A line of the requests file is { "request": "...", "tools": ["server/tool", ...] }; any one of its tools is right.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createToolSearch } from '@/lib/gateway/search/tool-search';
import type { ToolDefinition } from '@/lib/policy/tool';

const [corpus, requestsFile] = process.argv.slice(2);
if (!corpus || !requestsFile) {
  console.error('Usage: tsx bench/tool-search.ts <corpus folder> <requests.jsonl>');
  process.exit(2);
}

const tools = readdirSync(join(corpus, 'surfaces')).flatMap((file) => {
  const surface: { server: string; tools: ToolDefinition[] } = JSON.parse(
    readFileSync(join(corpus, 'surfaces', file), 'utf8'),
  );
  const { server } = surface;
  return surface.tools.map((tool) => ({
    ...tool,
    name: `mcp__${server}__${tool.name}`,
    key: `${server}/${tool.name}`,
  }));
});
const requests: { request: string; tools: string[] }[] = readFileSync(requestsFile, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const unknown = requests.flatMap((line) => line.tools).filter((key) => !tools.some((tool) => tool.key === key));
if (unknown.length > 0) throw new Error(`Not in the corpus: ${unknown.join(', ')}`);

function cpuMs<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return [value, (user + system) / 1000];
}

const [search, indexMs] = cpuMs(() => createToolSearch(tools));
const [answers, searchMs] = cpuMs(() =>
  requests.map((line) => {
    const found = search(line.request, 5).map(({ key }) => key);
    return { ...line, found, rank: found.findIndex((key) => line.tools.includes(key)) };
  }),
);

for (const { request, tools: wanted, found } of answers.filter(({ rank }) => rank < 0)) {
  console.log(`miss: ${request}\n  wanted ${wanted.join(' or ')}\n  found  ${found.join(', ')}`);
}
console.log(`among the first five: ${answers.filter(({ rank }) => rank >= 0).length} of ${answers.length}`);
console.log(`first: ${answers.filter(({ rank }) => rank === 0).length} of ${answers.length}`);
console.log(
  `${tools.length} tools; CPU ${indexMs.toFixed(0)} ms to index, ${(searchMs / answers.length).toFixed(1)} ms a search`,
);
