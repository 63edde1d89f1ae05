import { readAction } from './action';
import { actionReading } from './action-reading';
import { readCode } from './code';
import { type Evidence, plain, type Reading, risky } from './evidence';
import { isHttpMethod, readHttp } from './http';
import { quote } from './phrases';
import type { Argument } from './statements';
import type { ToolProfile } from './tool-profile';
import { deleteVerbs, updateVerbs } from './vocabulary';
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
  const subject =
    siblings.service ?? siblings.resource ?? siblings.resourceType ?? siblings.resource_type ?? siblings.entity;
  const context = [
    ...profile.nouns.filter((noun) => !/^(?:manage|management|tool|write|operation|action)$/.test(noun)),
    ...splitWords(typeof subject === 'string' ? subject.slice(0, 64) : ''),
  ];
  const action = readAction(splitWords(value), context);
  // Removing one field with a JSON Patch is an edit.
  if (key === 'op' && /^(?:remove|replace)$/.test(value) && url?.startsWith('/'))
    return { ...plain('harmless'), source: 'selector', path };
  return { ...actionReading(action, siblings), source: 'selector', path };
}

/** The `name` of what a dispatching tool is to call. It may be any name, so it can only add a card. */
export function readCallee({ key, path, siblings }: Argument, value: string): Evidence | undefined {
  if (!/^[\w.:/-]{1,120}$/.test(value) || (key === 'domain' && value.includes('.'))) return undefined;
  const reading = actionReading(readAction(splitWords(value)), siblings);
  return reading.risks.length > 0 ? { ...reading, source: 'selector', path } : undefined;
}

/** A `mode`, `type` or `merge_method` is mostly not an action, so only a plain word for destroying or sending counts. */
export function readWeakSelector(
  profile: ToolProfile,
  { key, path, siblings }: Argument,
  value: string,
): Evidence | undefined {
  const [, method, url] = /^([A-Z]{3,7}) +((?:\/|https?:)\S*)/.exec(value) ?? [];
  if (method && url && isHttpMethod(method)) return { ...readHttp(method, url), source: 'http', path };
  if (!isToken(value)) return undefined;
  const words = splitWords(value);
  const found = (reading: Reading): Evidence => ({ ...reading, source: 'selector', path });
  if (value === 'anyone' || (value === 'public' && updateVerbs.has(profile.action.verb)))
    return found(risky('access', `${profile.summary}, and open it to anyone`, 'Make public'));
  if (/mode|strategy|disposition|exist|conflict/i.test(key)) {
    const replaces = value === 'replace' && /exist|disposition/i.test(key);
    if (replaces || words.some((word) => /^(?:hard|permanent|overwrite|truncate)$/.test(word))) {
      return found(risky('delete', `${profile.summary}, with ${quote(key)} set to ${quote(value)}`, profile.summary));
    }
    if (value === 'append') return found(plain('harmless'));
  }
  const action = readAction(words, profile.nouns);
  if (action.kind === 'run' && action.verb === words[0] && /action|step/i.test(path) && siblings.script)
    return found(readCode(String(siblings.script)));
  const leads = action.verb === words[0] || !/type$/i.test(key);
  const destroys =
    action.kind === 'delete' && (deleteVerbs.has(action.verb) || /action|operation|op$|mode|change/i.test(path));
  // The steps of something that is switched off do not run.
  const sends = action.kind === 'send' && action.verb === 'send' && path === key;
  return leads && (destroys || sends) ? found(actionReading(action, siblings)) : undefined;
}
