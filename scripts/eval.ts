import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadClassifier } from '@/lib/policy/classifier/classify-call';
import { evaluateCards } from './eval/cards';
import { evaluateScreens } from './eval/screens';

const folder = process.argv[2];
if (!folder || !existsSync(join(folder, 'surfaces'))) {
  console.error(
    'Usage: npm run eval -- <corpus folder>\nThe folder holds surfaces/<server>.json and labelled *.jsonl files.',
  );
  process.exit(2);
}

await loadClassifier();
const met = [evaluateCards(folder), evaluateScreens(folder)];
if (met.includes(false)) {
  console.error('\nA target was missed.');
  process.exitCode = 1;
}
