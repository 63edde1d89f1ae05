import { looksSecret, transportSecrets } from '@/lib/policy/credentials';
import { Fault } from '@/lib/policy/fault';
import type { Transport } from '@/lib/policy/transport';
import { fieldsOf, mapFields, markedPart, type StoredTransport } from '@/lib/view/stored-transport';

/** Stands for a whole value. */
export const mask = '••••••••';

/** Stands for a part of an argument or a URL. Its number says which, wherever an edit moves it. */
const partMask = (index: number) => `••••${index + 1}••••`;
const partMasks = /••••(\d+)••••/g;

const isInline = (field: string) => field === 'url' || field.startsWith('args.');

/** The secrets in a transport's arguments or URL as they are spelt there, longest first. */
function secretParts({ transport, marks, kept }: StoredTransport): string[] {
  const inline = [...fieldsOf(transport)].filter(([field]) => isInline(field));
  const found = new Set(
    transportSecrets(
      mapFields(transport, (value, field) => (isInline(field) ? value : '')),
      1,
    ),
  );
  const encoded = inline
    .flatMap(([, value]) => [...value.matchAll(/[?&][^=&#]*=([^&#]+)/g)])
    .filter(([pair]) => [...new URLSearchParams(pair).values()].some((decoded) => found.has(decoded.trim())))
    .map(([, spelling = '']) => spelling);
  const marked = inline.filter(([field]) => marks[field]).map(([field, value]) => markedPart(value, field));
  return [...new Set([...found, ...encoded, ...marked, ...kept])].filter(Boolean).sort((a, b) => b.length - a.length);
}

/** A transport that is safe to answer with. Variables and headers are masked unless typed in as not secret. */
export function maskTransport(stored: StoredTransport): Transport {
  const parts = secretParts(stored);
  const anyPart = new RegExp(parts.map(RegExp.escape).join('|') || '(?!)', 'g');
  const masked = mapFields(stored.transport, (value, field) => {
    if (value === '' || stored.shown.includes(field)) return value;
    return isInline(field) ? value.replace(anyPart, (part) => partMask(parts.indexOf(part))) : mask;
  });
  if (masked.type === 'stdio' || !masked.oauth?.clientSecret) return masked;
  return { ...masked, oauth: { ...masked.oauth, clientSecret: mask } };
}

/** For each variable and header, and for each other field that has a mark, whether it counts as secret. */
export function secretFields({ transport, marks }: StoredTransport): Record<string, boolean> {
  const named = [...fieldsOf(transport)].filter(([field]) => !isInline(field));
  const guesses = named.map(([field, value]) => [field, looksSecret(field.slice(field.indexOf('.') + 1), value)]);
  return { ...Object.fromEntries(guesses), ...marks };
}

const destination = (transport: Transport) =>
  transport.type === 'stdio' ? `command ${transport.command}` : URL.parse(transport.url)?.origin;

/** What to store for an edit: each mask gives way to the value that it stood for, if that stays with its server. */
export function unmaskTransport(
  typed: Transport,
  typedMarks: Record<string, boolean> = {},
  before?: StoredTransport,
): StoredTransport {
  const parts = before ? secretParts(before) : [];
  const oldFields = before ? fieldsOf(before.transport) : new Map<string, string>();
  const kept = new Set<string>();
  const restored = new Set<string>();

  function restore(field: string, value: string | undefined): string {
    if (value === undefined)
      throw new Fault('invalid-input', `${field} is a mask, with no stored value behind it. Type the value.`);
    restored.add(field);
    return value;
  }

  let transport = mapFields(typed, (value, field) => {
    if (!isInline(field)) return value === mask ? restore(field, oldFields.get(field)) : value;
    return value.replace(partMasks, (_, number) => {
      const part = restore(field, parts[Number(number) - 1]);
      kept.add(part);
      return part;
    });
  });
  if (transport.type !== 'stdio' && transport.oauth?.clientSecret === mask) {
    const old = before?.transport.type === 'stdio' ? undefined : before?.transport.oauth?.clientSecret;
    transport = { ...transport, oauth: { ...transport.oauth, clientSecret: restore('oauth.clientSecret', old) } };
  }
  if (before && restored.size > 0 && destination(transport) !== destination(before.transport)) {
    const names = [...restored].join(', ');
    throw new Fault('invalid-input', `A stored value does not follow to another command or host. Type ${names} again.`);
  }

  const fields = fieldsOf(transport);
  const partlyMasked = [...fields].find(([, value]) => value.includes('••••'));
  if (partlyMasked) throw new Fault('invalid-input', `${partlyMasked[0]} holds part of a mask. Type the whole value.`);
  const unknown = Object.keys(typedMarks).find((field) => !fields.has(field));
  if (unknown !== undefined)
    throw new Fault('invalid-input', `secrets names ${unknown}, which is not in the transport.`);

  const unchanged = (field: string) => fields.get(field) === oldFields.get(field);
  const standing = Object.entries(before?.marks ?? {}).filter(
    ([field, secret]) => fields.has(field) && (unchanged(field) || (secret && !isInline(field))),
  );
  const marks = { ...Object.fromEntries(standing), ...typedMarks };
  // A mark cannot be used to read a stored value back: only what was typed in this edit is shown.
  const shown = [...fields.keys()].filter((field) => marks[field] === false && !restored.has(field));
  return { transport, marks, shown, kept: [...kept] };
}
