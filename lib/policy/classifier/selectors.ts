import { isJsonObject } from '@/lib/policy/json';
import { readAction } from './action';
import { actionReading } from './action-reading';
import { type Evidence, plain, type Reading, risky } from './evidence';
import { isHttpMethod, readHttp } from './http';
import { quote } from './phrases';
import type { Argument } from './statements';
import type { ToolProfile } from './tool-profile';
import { campaignNouns, createVerbs, deleteVerbs } from './vocabulary';
import { splitWords } from './words';

/** A name or a short phrase. Anything longer is free text, which selects nothing. */
export const isToken = (value: string) => value.length <= 120 && /^\s*[\w$.:/+-]+(?: [\w-]+){0,2}\s*$/.test(value);

export function urlAmong(siblings: Argument['siblings']): string | undefined {
  const url = siblings.url ?? siblings.path ?? siblings.endpoint ?? siblings.uri ?? siblings.route;
  return typeof url === 'string' ? url : undefined;
}

/** An `action`, `method` or `operation`: its value is read like a tool's name. */
export function readSelector(
  profile: ToolProfile,
  { key, path, siblings }: Argument,
  value: string,
): Evidence | undefined {
  if (!isToken(value)) return undefined;
  const url = urlAmong(siblings);
  if (isHttpMethod(value.trim()) && /method|verb/i.test(key) && (url !== undefined || value === value.toUpperCase())) {
    return { ...readHttp(value.trim(), url ?? ''), source: 'http', path };
  }
  const context = profile.nouns.filter((noun) => !/^(?:manage|management|tool|write|operation|action)$/.test(noun));
  const action = readAction(splitWords(value), context);
  // Removing one field with a JSON Patch is an edit.
  if (key === 'op' && /^(?:remove|replace)$/.test(value) && url?.startsWith('/'))
    return { ...plain('harmless'), source: 'selector', path };
  return { ...actionReading(action, siblings), source: 'selector', path };
}

/** A `mode`, `type` or `merge_method` is mostly not an action, so only a plain word for destroying or sending counts. */
export function readWeakSelector(
  profile: ToolProfile,
  { key, path, siblings }: Argument,
  value: string,
): Evidence | undefined {
  if (!isToken(value)) return undefined;
  const words = splitWords(value);
  const found = (reading: Reading): Evidence => ({ ...reading, source: 'selector', path });
  if (/mode|strategy|disposition/i.test(key)) {
    if (words.some((word) => /^(?:hard|permanent|overwrite|truncate)$/.test(word))) {
      return found(risky('delete', `${profile.summary}, with ${quote(key)} set to ${quote(value)}`, profile.summary));
    }
    if (value === 'append') return found(plain('harmless'));
  }
  const action = readAction(words, profile.nouns);
  const leads = action.verb === words[0] || !/type$/i.test(key);
  const destroys = action.kind === 'delete' && (deleteVerbs.has(action.verb) || /action|operation|op$/i.test(key));
  // The steps of something that is switched off do not run.
  const sends = action.kind === 'send' && action.verb === 'send' && path === key;
  return leads && (destroys || sends) ? found(actionReading(action, siblings)) : undefined;
}

const goesPublic = ({ action, summary }: ToolProfile) =>
  risky(createVerbs.has(action.verb) ? 'send' : 'access', `${summary}, and make it public`, 'Make public');

const switchesOn = ({ nouns, summary }: ToolProfile) =>
  nouns.some((noun) => campaignNouns.has(noun))
    ? risky('send', `${summary} and switch it on, so that it can send messages`, 'Switch on')
    : undefined;

const publishes = ({ nouns, summary }: ToolProfile) =>
  nouns.some((noun) => /^(?:post|article|tweet|story)$/.test(noun))
    ? risky('send', `${summary} and publish it`, 'Publish')
    : undefined;

/** A `status` or `visibility` that a write sets. */
export function readStatus(profile: ToolProfile, value: string): Reading | undefined {
  const status = value.trim().toLowerCase();
  if (/^(?:deleted?|voided|void|purged|destroyed)$/.test(status))
    return risky('delete', `${profile.summary}, setting it to ${quote(value)}`, 'Delete');
  if (/^(?:public(?:[-_]?read.*)?|anyone|everyone)$/.test(status)) return goesPublic(profile);
  if (/^(?:enabled|active|live|running)$/.test(status)) return switchesOn(profile);
  return /^publish(?:ed)?$/.test(status) ? publishes(profile) : undefined;
}

const isOn = (value: unknown) =>
  value === true || value === 1 || (typeof value === 'string' && /^(?:true|yes|1|on|all|external_?only)$/i.test(value));

/** A flag that makes a write permanent, public, forced or announced. */
export function readFlag(profile: ToolProfile, { key, value }: Argument): Reading | undefined {
  const name = splitWords(key).join(' ');
  const { summary } = profile;
  if (name.endsWith('private'))
    return (value === false || value === 'false') &&
      profile.nouns.some((noun) => /^(?:repo|repository|project|gist|bucket|dataset)$/.test(noun))
      ? goesPublic(profile)
      : undefined;
  if (!isOn(value)) return undefined;
  if (/^(?:should )?(?:notify|send)/.test(name))
    return risky('send', `${summary}, and notify people of it`, 'Notify people');
  if (name.includes('public')) return goesPublic(profile);
  if (name.includes('publish')) return publishes(profile);
  if (/enable|active/.test(name)) return switchesOn(profile);
  const losing =
    !/^forced?$/.test(name) ||
    profile.words.some((word) => /^(?:push|checkout|branch|tag|write|copy|move)$/.test(word));
  return risky(losing ? 'delete' : 'unknown', `${summary}, with ${quote(key)} on`, summary);
}

/** An argument whose own name is the order: `deleteLocalData: true`, `{ deleteMany: {...} }`. */
export function readDeletingKey({ summary }: ToolProfile, { key, value }: Argument): Reading | undefined {
  const given = Array.isArray(value)
    ? value.length > 0
    : isJsonObject(value) || isOn(value) || (typeof value === 'string' && !/^(?:false|no|none|0|)$/i.test(value));
  return given ? risky('delete', `${summary}, with ${quote(key)} set`, 'Delete') : undefined;
}
