export const toNumber = (value: unknown) =>
  typeof value === 'number' || (typeof value === 'string' && value.trim() !== '') ? Number(value) : Number.NaN;

const comparisons = {
  equals: (text: string, wanted: string) => text === wanted,
  'starts-with': (text: string, wanted: string) => text.startsWith(wanted),
  'ends-with': (text: string, wanted: string) => text.endsWith(wanted),
  contains: (text: string, wanted: string) => text.includes(wanted),
};

/** `surely` takes a value exactly and in each of its parts; `possibly` takes it in any spelling a server might accept. */
export function holds(
  { operator, value: wanted }: { operator: string; value?: unknown },
  value: unknown,
  certainty: 'surely' | 'possibly',
): boolean {
  if (operator === 'present') return true;
  if (typeof value === 'object') return certainty === 'possibly';
  if (operator === 'greater-than' || operator === 'less-than') {
    const difference = toNumber(value) - toNumber(wanted);
    if (Number.isNaN(difference)) return certainty === 'possibly';
    return operator === 'greater-than' ? difference > 0 : difference < 0;
  }
  const negated = operator.startsWith('not-');
  const compare = comparisons[operator.replace('not-', '') as keyof typeof comparisons];
  const targets = [wanted].flat().map(String);
  const text = String(value);
  if ((certainty === 'surely') === negated) {
    const loose = [text, ...items(text)].map(fold).flatMap((item) => [item, resolveDots(item), coerce(item)]);
    if (/^(?:1|yes|on)$/.test(fold(text))) loose.push('true');
    if (/^(?:0|no|off)$/.test(fold(text))) loose.push('false');
    return loose.some((item) => targets.some((target) => compare(item, fold(target)))) !== negated;
  }
  const exact = (item: string) => !climbs.test(item) && targets.some((target) => compare(item, target));
  const parts = compare === comparisons.contains && !text.includes('@') ? [text] : items(text);
  return (targets.includes(text) || (parts.length > 0 && parts.every(exact))) !== negated;
}

const climbs = /(?:^|[/\\])(?:\.|%2e){2}(?:[/\\%]|$)/i;

/** One string often holds a list ("a@x.test, b@y.test"), and an address often has a name around it. */
const items = (text: string) =>
  text
    .split(/[,;\r\n]/)
    .flatMap((item) => (item.includes('@') ? item.split(/[\s<>]/).filter((part) => part.includes('@')) : item.trim()))
    .filter(Boolean);

const fold = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\\', '/')
    .trim()
    .toLowerCase();

const coerce = (text: string) => (Number.isNaN(toNumber(text)) ? text : String(toNumber(text)));

function resolveDots(path: string): string {
  const kept: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..') kept.pop();
    else if (step !== '.' && step !== '') kept.push(step);
  }
  return (path.startsWith('/') ? '/' : '') + kept.join('/');
}
