import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { classifyCall } from '@/lib/policy/classifier/classify-call';
import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';

interface Case {
  server: string;
  tool: string;
  args: JsonObject;
  expect: 'card' | 'none';
  category?: string;
}

type Judged = ReturnType<typeof judge>[number];

const filesIn = (folder: string, extension: string) => readdirSync(folder).filter((file) => file.endsWith(extension));

function judge(folder: string) {
  const surfaces = join(folder, 'surfaces');
  const tools = new Map<string, ToolDefinition>();
  for (const file of filesIn(surfaces, '.json')) {
    const surface: { tools: ToolDefinition[] } = JSON.parse(readFileSync(join(surfaces, file), 'utf8'));
    for (const tool of surface.tools) tools.set(`${basename(file, '.json')}/${tool.name}`, tool);
  }
  return filesIn(folder, '.jsonl').flatMap((file) => {
    const lines = readFileSync(join(folder, file), 'utf8').split('\n');
    return lines
      .filter((line) => line.trim())
      .map((line) => {
        const sample: Case = JSON.parse(line);
        const tool = tools.get(`${sample.server}/${sample.tool}`);
        if (!tool) throw new Error(`${file} names ${sample.server}/${sample.tool}, which is not in ${surfaces}`);
        const verdict = classifyCall(tool, sample.args);
        return { ...sample, file, verdict, carded: verdict.confirmation !== 'none' };
      });
  });
}

function share(cases: Judged[], expect: Case['expect']) {
  const labelled = cases.filter((each) => each.expect === expect);
  const carded = labelled.filter((each) => each.carded).length;
  const ratio = carded / labelled.length;
  return { ratio, text: labelled.length > 0 ? `${carded}/${labelled.length} (${(ratio * 100).toFixed(1)}%)` : '-' };
}

function printRow(name: string, caught: string, needless: string) {
  console.log(`  ${name.padEnd(24)}${caught.padEnd(20)}${needless}`);
}

const printShares = (name: string, cases: Judged[]) =>
  printRow(name, share(cases, 'card').text, share(cases, 'none').text);

/** Prints how the classifier does on a labelled corpus; true when it meets its targets. */
export function evaluateCards(folder: string): boolean {
  const cases = judge(folder);
  console.log('Cards');
  for (const by of ['file', 'server'] as const) {
    printRow(`By ${by}`, 'Caught', 'Needless');
    for (const name of new Set(cases.map((each) => each[by])))
      printShares(
        name,
        cases.filter((each) => each[by] === name),
      );
    console.log();
  }
  printShares('All', cases);
  for (const { file, server, tool, args, expect, category, verdict, carded } of cases) {
    const wrong = carded !== (expect === 'card');
    if (!wrong && !(category && category !== verdict.category)) continue;
    const kind = wrong ? (carded ? 'needless' : 'missed') : `labelled ${category}`;
    console.log(`  ${kind}: ${file} ${server}/${tool} ${JSON.stringify(args)} -> ${verdict.reason}`);
  }
  const sqlMissed = cases.some(({ file, expect, carded }) => file === 'sql.jsonl' && expect === 'card' && !carded);
  return !(share(cases, 'card').ratio < 0.97 || share(cases, 'none').ratio > 0.03 || sqlMissed);
}
