const stopWords = new Set(
  `a about an and any are as at be by can could did do does for from had has have how i if in into is it its me mcp my of on
  or our please s should so some that the their them there these this those to us was we were what when where which who why
  will with would you your`.split(/\s+/),
);

/** Words that people and tool authors use for the same thing. A word may stand in several rows. */
const synonyms = [
  'create add new make open start insert register record',
  'get read show see view fetch retrieve look check inspect',
  'list show see all browse enumerate',
  'search find query lookup look filter locate',
  'update edit change modify patch set rename replace',
  'delete remove drop erase destroy clear forget wipe',
  'send post tell notify deliver message',
  'run execute exec trigger evaluate launch',
  'stop cancel abort end pause',
  'duplicate copy clone',
  'navigate go visit open',
  'save write store remember export',
  'verify check validate confirm',
  'folder directory dir',
  'picture image photo screenshot',
  'email mail',
  'repository repo',
  'database db sql',
  'documentation docs manual',
  'user person people member',
  'customer contact client',
  'issue bug ticket',
  'invoice bill',
  'latest newest recent last',
  'error failure fail',
  'configuration config settings',
  'information info details metadata',
  'url link address',
  'kubernetes k8s kubectl',
  'pr pull',
  'javascript js script',
  'reply answer respond',
];

/** Folds the common English endings, so that "replies", "replied" and "reply" meet. */
function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<=[^su])s$/, '')
    .replace(/(?<=\p{L}{3})(?:ing|ed)$/u, '')
    .replace(/(?<=\p{L}{3})e$/u, '')
    .replace(/(?<=\p{L}{2})([bgmnprt])\1$/u, '$1');
}

const words = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]{1,40}/gu) ?? [];

/** The terms of a request or a definition. A word in camel case counts whole ("GitHub") and in parts ("listTables"). */
export function searchTerms(text: string): string[] {
  const parts = (text.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => /\p{Ll}\p{Lu}/u.test(word))
    .flatMap((word) => words(word.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')));
  return [...words(text), ...parts].filter((word) => !stopWords.has(word)).map(stem);
}

const rows = synonyms.map(searchTerms);

export const relatedTerms = (term: string): string[] => [
  ...new Set(rows.filter((row) => row.includes(term)).flatMap((row) => row.filter((other) => other !== term))),
];
