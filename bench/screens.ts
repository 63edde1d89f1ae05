import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { alnum, githubToken, privateKey } from '@/e2e/support/made-up-keys';
import { packagePath } from '@/lib/db/package-path';
import { defaultConnectionLimits, limits } from '@/lib/policy/limits';
import { compileScreens } from '@/lib/policy/results/compile-screens';
import { envelop } from '@/lib/policy/results/envelope';
import { prepareResult } from '@/lib/policy/results/prepare-result';
import { defaultScreenSettings } from '@/lib/policy/results/screen-settings';

const { maxImageBytes, maxResultBytes } = defaultConnectionLimits;
const screens = compileScreens({ settings: defaultScreenSettings, connectionId: 'files', secrets: [alnum(40)] });
const toolId = 'mcp__files__read';
const source = { connectionId: 'files', label: 'Files', toolId, publishedName: toolId, remoteName: 'read' };
const args = { path: '/srv/shop/docs/handbook.md' };
const uuid = randomUUID();

/** Microseconds to flatten, screen and envelop one result: the best of several rounds, since others share the CPU. */
function measure(text: string, rounds: number, callsPerRound: number): number {
  const answer = JSON.parse(JSON.stringify({ result: { content: [{ type: 'text', text }] } }));
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    for (let call = 0; call < callsPerRound; call++) {
      const { payload, findings } = prepareResult({ answer, screens, source, args, maxImageBytes });
      if (findings.some(({ rule }) => rule === 'screen-failed')) throw new Error('A screen threw.');
      envelop({ payload, source, callId: uuid, offset: 0, maxResultBytes, uuid });
    }
    best = Math.min(best, (performance.now() - start) / callsPerRound);
  }
  return best * 1000;
}

const filled = (piece: string, length: number) => piece.repeat(Math.ceil(length / piece.length)).slice(0, length);
const installed = (path: string) => filled(readFileSync(packagePath('node_modules', path), 'utf8'), 32 * 1024);

const prose = installed('typescript/LICENSE');
const ordinary = {
  '100 bytes': prose.slice(1000, 1100),
  '32 KB of prose': prose,
  '32 KB of prose, not all ASCII': prose.replaceAll('"', '”'),
  '32 KB of a README': installed('commander/Readme.md'),
  '32 KB of a README inside JSON': JSON.stringify({ body: installed('undici/README.md') }).slice(0, 32 * 1024),
  '32 KB of source code': installed('pg/lib/client.js'),
};
for (const [name, text] of Object.entries(ordinary)) {
  console.log(
    `${name.padEnd(34)} ${measure(text, 300, text.length > 100 ? 5 : 500)
      .toFixed(1)
      .padStart(8)} µs`,
  );
}

const header = privateKey().split('\n')[0];
const slow: Record<string, (length: number) => string> = {
  spaces: (length) => filled(' ', length),
  'one long word': (length) => filled('a', length),
  'keys, back to back': (length) => filled(`${githubToken} `, length),
  'key prefixes': (length) => filled('sk-ghp_AKIAxoxb-re_pat', length),
  'JWT starts': (length) => filled('eyJ', length),
  'one endless JWT': (length) => `eyJhbGciOi.${filled('a', length)}`,
  'private key headers': (length) => filled(`${header}\n`, length),
  'a private key with no end': (length) => `${header}${filled('\nabcdefghijklmnopqrstuvwxyz', length)}`,
  'URL starts': (length) => filled('://a:', length),
  assignments: (length) => filled('password=', length),
  'names with no value': (length) => filled(`password${' '.repeat(45)}cookie:sess`, length),
  'unclosed quotes': (length) => filled('secret:"secret:\'', length),
  'cues with no match': (length) => filled('previous instructions do not tell .env your new task ', length),
  'cues far apart': (length) => filled(`instructions${' '.repeat(50_000)}`, length),
  escapes: (length) => filled('\\u0069\\n&#105;', length),
  'tag characters': (length) => filled(`${'\u{e0041}'.repeat(7)}aa`, length),
};
const largest = limits.upstreamMessageBytes;
console.log(`\n${'Built to be slow'.padEnd(34)} ${'1 MiB'.padStart(11)} ${'16 MiB'.padStart(11)}`);
for (const [name, build] of Object.entries(slow)) {
  const times = [largest / 16, largest].map((length) => (measure(build(length), 2, 1) / 1000).toFixed(0).padStart(8));
  console.log(`${name.padEnd(34)} ${times.join(' ms ')} ms`);
}
