import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import type { Action } from './action';
import { plain, type Reading, risky } from './evidence';
import { capitalise, quote, quoteAll } from './phrases';
import { singular, splitWords, wordSet } from './words';

const fillers = wordSet('a an the api tool mcp');
const namingWords = wordSet('id name path key uri url number');

export function actionPhrase({ verb, object }: Action): string {
  const words = [
    verb || 'use',
    ...object.filter((word, at) => !fillers.has(word) && singular(word) !== singular(object[at + 1] ?? '')).slice(0, 6),
  ];
  return capitalise(
    words
      .join(' ')
      .slice(0, 80)
      .replace(/\b(?:sql|sms|url|ssh|vm)\b/g, (acronym) => acronym.toUpperCase()),
  );
}

/** What an action amounts to, with its target taken from the arguments beside it. */
export function actionReading(action: Action, args: JsonObject): Reading {
  const { kind } = action;
  if (kind === 'input' || kind === 'run') return plain('unproven');
  if (kind !== 'delete' && kind !== 'access' && kind !== 'send') return plain(kind);
  const phrase = actionPhrase(action);
  return risky(kind, phrase + describeTarget(action, args), phrase.split(' ').slice(0, 4).join(' '));
}

const isScalar = (value: unknown) => (typeof value === 'string' && value !== '') || typeof value === 'number';

function describeTarget({ object }: Action, args: JsonObject): string {
  const head = singular(object.at(-1) ?? '');
  const inner = args.parameters ?? args.params ?? args.arguments ?? args.input;
  const given = Object.entries(isJsonObject(inner) ? inner : args)
    .slice(0, 32)
    .map(([key, value]) => ({ key, words: splitWords(key).map(singular), values: [value].flat() }))
    .filter(({ values }) => values.length > 0 && values.every(isScalar));
  const naming = given.filter(({ words }) => words[0] === head || namingWords.has(words.at(-1) ?? ''));
  const direct = naming.filter(({ words }) => words.every((word) => word === head || namingWords.has(word)));
  if (direct.length === 1 && direct[0]) return ` ${quoteAll(direct[0].values)}`;
  // An agent's own prose about the call must not become the card's headline.
  const others = given.filter(
    ({ words, values }) =>
      !/^(?:action|method|operation|command)$/.test(words.at(-1) ?? '') && !/\s/.test(String(values[0])),
  );
  const listed = (naming.length > 0 ? naming : others).slice(0, 3);
  const parts = listed.map(({ key, values }) => `${/^[\w-]{1,40}$/.test(key) ? key : quote(key)} ${quoteAll(values)}`);
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}
