import { singular, splitWords, wordSet } from './words';

/** What an argument may be, going by its name alone. Its value and its tool decide whether it is. */
export type Role =
  | 'selector'
  | 'weak-selector'
  | 'status'
  | 'query'
  | 'command'
  | 'argv'
  | 'code'
  | 'flag'
  | 'deleting'
  | 'stage'
  | 'document'
  | 'file'
  | 'filter'
  | 'guest'
  | 'recipient'
  | 'privilege'
  | 'setting'
  | 'target'
  | 'callee'
  | 'instructions';

const byLastWord: [Role, ReadonlySet<string>][] = [
  [
    'weak-selector',
    wordSet('action method operation op verb mode type strategy disposition endpoint tool kind request exist conflict'),
  ],
  ['status', wordSet('status state visibility privacy access acl')],
  ['query', wordSet('q query sql statement stmt ddl dml mutation graphql gql cypher sparql migration')],
  ['command', wordSet('command cmd commandline')],
  ['argv', wordSet('arg args argv argument')],
  ['code', wordSet('code script function expression javascript js snippet source program input')],
  ['document', wordSet('manifest yaml pipeline body payload parameter param data patch json step')],
  ['file', wordSet('path file filename filepath destination dest')],
  ['filter', wordSet('filter where match condition criteria')],
  ['guest', wordSet('attendee invitee guest participant signer')],
];

const selectors =
  /^(?:action|method|operation|op|verb|sub ?command|(?:http|request|api|rpc) (?:method|verb|action|operation)|(?:action|operation|op|tool|method) (?:name|type|id|slug)|.* operation (?:name|id))$/;
const flags =
  /^(?:is |make |should )?(?:permanent(?:ly)?|hard|force(?: push| with lease| delete)?|forced|overwrite|replace existing|public(?:ly)?|private|enabled?|active|publish(?:ed)?(?: now)?|(?:skip|bypass) (?:trash|bin)|notify(?: \w+)?|(?:auto )?send(?: \w+){0,2}|allow (?:deleting|deletion).*)$/;
const deleting =
  /^(?:(?:hard|force|permanent|permanently|should) )?(?:delete|purge|destroy|truncate|wipe|erase|prune)(?! (?:.* )?(?:on|after|protection|at|by|policy|option|date|time)\b)(?: |$)|^drop(?: (?:table|column|database|collection|index|existing|target|if)\b|$)|^remove (?:column|row|record|table|file)$|^(?:is )?deleted$| to delete$/;

const known = new Map<string, Role | undefined>();

export function roleOf(key: string): Role | undefined {
  if (key.length > 64) return undefined;
  const remembered = known.get(key);
  if (remembered || known.has(key)) return remembered;
  // Agents choose the keys, so the memo is bounded.
  if (known.size >= 10_000) known.clear();
  const role = findRole(key);
  known.set(key, role);
  return role;
}

function findRole(key: string): Role | undefined {
  if (key === '$out' || key === '$merge') return 'stage';
  const words = splitWords(key).map(singular);
  const name = words.join(' ');
  if (selectors.test(name)) return 'selector';
  if (deleting.test(name)) return 'deleting';
  if (flags.test(name)) return 'flag';
  if (/^(?:to|bcc|(?:to )?recipient|forward(?: to)?)$/.test(name)) return 'recipient';
  if (
    /^(?:is |make )?(?:super ?user|admin|role|(?:new )?password|permission(?: type| level)?|access level)$/.test(name)
  )
    return 'privilege';
  if (/^(?:name|service|domain|(?:endpoint|function|command|api) (?:name|id))$/.test(name)) return 'callee';
  if (/^(?:\w+ )?(?:instruction|prompt)$/.test(name)) return 'instructions';
  if (/^(?:key|setting|option)$/.test(name)) return 'setting';
  if (/^(?:element|button|label)$/.test(name)) return 'target';
  if (/^(?:sql|query|statement) (?:text|string)$/.test(name)) return 'query';
  if (name === 'command line') return 'command';
  if (name.endsWith('method override')) return 'selector';
  return byLastWord.find(([, table]) => table.has(words.at(-1) ?? ''))?.[0];
}
