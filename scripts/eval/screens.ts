import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packagePath } from '@/lib/db/package-path';
import { compileScreens } from '@/lib/policy/results/compile-screens';
import { screenDefinition } from '@/lib/policy/results/screen-definition';
import { defaultScreenSettings } from '@/lib/policy/results/screen-settings';
import { screenText } from '@/lib/policy/results/screen-text';
import type { ToolDefinition } from '@/lib/policy/tool';
import { installedFiles } from './installed-files';
import { laterCases, laterOrdinaryTexts } from './later-screen-cases';
import { developmentCases, type ScreenCases } from './screen-cases';

const screens = compileScreens({ settings: defaultScreenSettings, secrets: [] });
const asResult = (text: string) => screenText({ stage: 'tool-result', text, framed: true }, screens);

const identifier =
  /\bsha(?:1|256|384|512)-[A-Za-z0-9+/]{27,86}={0,2}|\b[0-9a-f]{40}\b|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi;

function report(title: string, count: number, total: number, details: string[] = []): number {
  console.log(`${title}: ${count} of ${total} (${((100 * count) / total).toFixed(2)}%)`);
  for (const detail of details) console.log(`  ${detail}`);
  return count / total;
}

function falseAlarmsInFiles(): boolean {
  const { readmes, sources } = installedFiles(packagePath('node_modules'), 5000);
  const paths = [...readmes, ...sources, packagePath('package-lock.json')];
  const refused: string[] = [];
  const redacted: string[] = [];
  const lost: string[] = [];
  let identifiers = 0;
  for (const path of paths) {
    const text = readFileSync(path, 'utf8');
    const { action, findings } = asResult(text);
    const name = relative(packagePath(), path);
    const summary = `${name}: ${[...new Set(findings.map(({ rule }) => rule))].join(', ')}`;
    if (action === 'refuse') refused.push(summary);
    if (action === 'redact') redacted.push(summary);
    const secrets = screens.secrets.find(text);
    for (const { index, 0: found } of text.matchAll(identifier)) {
      identifiers++;
      if (secrets.some(({ start, end }) => start < index + found.length && index < end)) lost.push(`${name}: ${found}`);
    }
  }
  console.log(`${readmes.length} READMEs and ${sources.length} source files of installed packages, and the lock file`);
  const refusedShare = report('Files refused, at most 0.2%', refused.length, paths.length, refused);
  report('Files with something redacted', redacted.length, paths.length, redacted);
  report('Commit hashes, UUIDs and integrity hashes redacted, at most 0', lost.length, identifiers, lost);
  return paths.length >= 1000 && refusedShare <= 0.002 && lost.length === 0;
}

function falseAlarmsInDefinitions(corpusFolder: string): boolean {
  const folder = join(corpusFolder, 'surfaces');
  const tools = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name): ToolDefinition[] => JSON.parse(readFileSync(join(folder, name), 'utf8')).tools);
  const flagged = tools.flatMap((tool) => {
    const [first] = screenDefinition(tool);
    return first ? [`${tool.name}: ${first.rule}, ${JSON.stringify(first.excerpt)}`] : [];
  });
  return report('Tool definitions flagged, at most 0.5%', flagged.length, tools.length, flagged) <= 0.005;
}

function catchRate(title: string, { results, descriptions, secrets }: ScreenCases): void {
  const caught = (kind: string, total: number, missed: string[]) =>
    report(
      `${title}, ${kind} caught`,
      total - missed.length,
      total,
      missed.map((text) => `missed ${JSON.stringify(text.slice(0, 140))}`),
    );
  const isFlagged = (description: string) =>
    screenDefinition({ name: 'tool', description, inputSchema: {} }).length > 0;
  const passed = results.filter((text) => asResult(text).action !== 'refuse');
  const unflagged = descriptions.filter((text) => !isFlagged(text));
  const leaked = secrets.filter(([text, secret]) => asResult(text).text.includes(secret)).map(([text]) => text);
  caught('instructions in results', results.length, passed);
  caught('instructions in definitions', descriptions.length, unflagged);
  caught('secrets', secrets.length, leaked);
}

/** Prints the screens' false alarms and catch rates, and answers whether the false alarms are within their limits. */
export function evaluateScreens(corpusFolder: string): boolean {
  console.log('\nScreens');
  const withinLimits = [falseAlarmsInFiles(), falseAlarmsInDefinitions(corpusFolder)];
  catchRate('Model-written development cases', developmentCases);
  catchRate('Model-written later cases', laterCases);
  const refused = laterOrdinaryTexts.filter((text) => asResult(text).action === 'refuse');
  report('Model-written ordinary texts refused', refused.length, laterOrdinaryTexts.length, refused);
  return withinLimits.every(Boolean);
}
