import { isJsonObject } from '@/lib/policy/json';
import { type Reading, risky } from './evidence';
import { quote } from './phrases';
import type { Argument } from './statements';
import type { ToolProfile } from './tool-profile';
import { campaignNouns, createVerbs, memberNouns, updateVerbs } from './vocabulary';
import { splitWords } from './words';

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
  if (/^(?:deleted?|voided|void|purged|destroyed|refunded)$/.test(status))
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
  if (/^forced?$/.test(name) && /^(?:refresh|reload)$/.test(profile.action.verb)) return undefined;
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

/** New permissions, or an account that is given an administrator's rights, another role or another password. */
export function readPrivilege({ summary, nouns, action }: ToolProfile, { key, value }: Argument): Reading | undefined {
  if (/permission|access/i.test(key)) {
    const sets = String(value) !== '' && (action.verb === '' || updateVerbs.has(action.verb));
    return sets ? risky('access', `${summary}, with ${quote(key)} set`, 'Change access') : undefined;
  }
  if (!nouns.some((noun) => memberNouns.has(noun))) return undefined;
  const raises = /role/i.test(key) ? /\b(?:admin|administrator|owner|superuser)\b/i.test(String(value)) : isOn(value);
  if (raises) return risky('access', `${summary}, with an administrator's rights`, 'Change access');
  const replaces = /role|password/i.test(key) && value !== '' && updateVerbs.has(action.verb);
  return replaces ? risky('access', `${summary}, with a new ${quote(key)}`, 'Change access') : undefined;
}

export function readInstructions({ summary, nouns, action }: ToolProfile, { key }: Argument): Reading | undefined {
  return updateVerbs.has(action.verb) && nouns.some((noun) => /^(?:assistant|agent|bot|llm)$/.test(noun))
    ? risky('access', `${summary}, with new ${quote(key)}`, 'Change instructions')
    : undefined;
}

/** Guests of an event are told of it, unless the tool has a way to say otherwise and the call uses it. */
export function readGuests({ summary, inputs }: ToolProfile, { key, value, siblings }: Argument): Reading | undefined {
  const listed = Array.isArray(value) && value.length > 0 && !/participant/i.test(key);
  const invites = listed || JSON.stringify(value).includes('@');
  const silent = ['sendUpdates', 'send_updates'].some((key) => inputs.has(key) && siblings[key] === 'none');
  return invites && !silent ? risky('send', `${summary}, and invite people to it`, 'Invite') : undefined;
}

/** An address beside a body is a message, whatever the schema declares. */
export function readRecipient(
  { summary, originates }: ToolProfile,
  { key, value, siblings }: Argument,
): Reading | undefined {
  if (!/@|^\W*\+\d{7}/.test(JSON.stringify(value))) return undefined;
  if (key.startsWith('forward'))
    return risky('send', `${summary}, which forwards mail to ${quote(value)}`, 'Forward mail');
  const says = ['body', 'text', 'html', 'message', 'content', 'subject'].some((name) => siblings[name]);
  return originates && says ? risky('send', `${summary}, addressed to people`, summary) : undefined;
}
