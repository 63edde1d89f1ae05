import { readAction } from './action';
import { plain, type Reading, risky } from './evidence';
import { quote } from './phrases';
import { deleteVerbs } from './vocabulary';
import { splitWords } from './words';

export const isHttpMethod = (value: string) => /^(?:get|head|options|post|put|patch|delete)$/i.test(value);

const consequences = { delete: 'deletes something', send: 'delivers a message', access: 'changes access' };

/** A request, by its method and by the words at the end of its path. */
export function readHttp(anyCaseMethod: string, url: string): Reading {
  const method = anyCaseMethod.toUpperCase();
  const request = `Make a ${isHttpMethod(method) ? method : quote(method)} request${url ? ` to ${quote(url)}` : ''}`;
  if (method === 'DELETE' || /[?&](?:_?method|action)=delete\b/i.test(url)) return risky('delete', request, 'Delete');
  const path = url
    .slice(0, 2000)
    .replace(/^\w+:\/\/[^/]*|[?#].*$/gs, '')
    .replace(/\.(?:json|xml)$/, '');
  const steps = path
    .split(/[/:]/)
    .filter((step) => /^[A-Za-z_$.-]+$/.test(step))
    .map(splitWords);
  const last = steps.at(-1) ?? [];
  const looks = /^(?:GET|HEAD|OPTIONS)$/.test(method);
  if (looks && !(last.length === 1 && deleteVerbs.has(last[0] ?? ''))) return plain('read');
  const own = readAction(last);
  const verb = method === 'POST' ? 'create' : 'update';
  const kinds = [
    own.kind,
    ...(own.kind === 'read'
      ? []
      : steps.slice(-2).map((step, at, near) => readAction([at === near.length - 1 ? verb : 'update', ...step]).kind)),
  ];
  const category = (['delete', 'access', 'send'] as const).find((each) => kinds.includes(each));
  if (category) return risky(category, `${request}, which by its path ${consequences[category]}`, 'Make request');
  if (own.kind === 'run') return risky('unknown', `${request}, which by its path runs code`, 'Make request');
  return plain(own.kind === 'read' && method === 'POST' ? 'unproven' : method === 'PATCH' ? 'harmless' : 'write');
}
