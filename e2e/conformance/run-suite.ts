import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { createInterface } from 'node:readline';

const suiteFile = (path: string) => createRequire(import.meta.url).resolve(`@modelcontextprotocol/conformance/${path}`);

export interface Check {
  id: string;
  status: 'SUCCESS' | 'FAILURE' | 'WARNING' | 'SKIPPED' | 'INFO';
  errorMessage?: string;
}

/** Runs the official suite's command line on loopback, and gives what it printed. */
export function suiteCommand(args: string[], onLine: (line: string) => void = () => {}): Promise<string> {
  const loopbackOnly = new URL('../support/servers/loopback-only.mjs', import.meta.url).href;
  const command = ['--import', loopbackOnly, suiteFile('dist/index.js'), ...args];
  // Its exit status also counts scenarios that do not apply, so the verdict is read from the checks.
  return new Promise((resolve) => {
    const child = execFile(process.execPath, command, { maxBuffer: 2 ** 26 }, (_error, out, err) => resolve(out + err));
    createInterface(child.stdout).on('line', onLine);
  });
}

/** Gives the checks that the suite recorded for each scenario. */
export async function runSuite(
  args: string[],
  onLine?: (line: string) => void,
): Promise<{ scenarios: Map<string, Check[]>; output: string }> {
  const results = mkdtempSync(join(tmpdir(), 'conformance-'));
  const output = await suiteCommand([...args, '--output-dir', results], onLine);
  const scenarios = new Map<string, Check[]>();
  for (const file of readdirSync(results, { recursive: true, encoding: 'utf8' })) {
    const name = /^(.+)-\d{4}-\d\d-\d\dT[^/]+\/checks\.json$/.exec(file.replaceAll(sep, '/'))?.[1];
    if (name) scenarios.set(name, JSON.parse(readFileSync(join(results, file), 'utf8')));
  }
  rmSync(results, { recursive: true });
  return { scenarios, output };
}
