import type { Transport } from '@/lib/policy/transport';

// A bare $NAME must be in capitals and stand alone, or every password with a dollar sign would be taken for one.
const reference = /\$\{([^${}]{1,500})\}|(?<![\w$])\$([A-Z_][A-Z0-9_]+)(?![\w$])/g;
const placeholder = /\$\{([^${}]{1,500})\}/g;
const separators = new Set(['/', 'pathSeparator']);

/** How a value that the owner must supply stands in a transport. */
export const placeholderFor = (name: string) => `\${${name}}`;

/** Rewrites every client's way of naming a value as `${name}`, or as its default when it has one. */
export const normalisePlaceholders = (text: string): string =>
  text.replace(reference, (_, braced: string | undefined, bare: string) => {
    const name = (braced ?? bare).replace(/^(?:env|input):(?!-)/, '');
    const fallbackAt = name.indexOf(':-');
    if (fallbackAt >= 0) return name.slice(fallbackAt + 2);
    return separators.has(name) ? '/' : placeholderFor(name);
  });

export const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(placeholder)].flatMap(([, name]) => name ?? []);

export const fillText = (text: string, values: ReadonlyMap<string, string>): string =>
  text.replace(placeholder, (whole, name: string) => values.get(name) ?? whole);

/** The same transport with each of its values rewritten. */
export const mapValues = (transport: Transport, rewrite: (text: string) => string): Transport =>
  JSON.parse(JSON.stringify(transport), (_, value) => (typeof value === 'string' ? rewrite(value) : value));

export const fillPlaceholders = (template: Transport, values: ReadonlyMap<string, string>): Transport =>
  mapValues(template, (text) => fillText(text, values));

/** Leaves out the variables, headers and OAuth client that wait for a value, so that a placeholder is never sent as a credential. */
export function withoutUnfilled(template: Transport): Transport {
  const filled = (field: string, values: Record<string, string> = {}) => {
    const kept = Object.entries(values).filter(([, value]) => placeholdersIn(value).length === 0);
    return kept.length > 0 ? { [field]: Object.fromEntries(kept) } : {};
  };
  if (template.type === 'stdio') {
    const { env, ...rest } = template;
    return { ...rest, ...filled('env', env) };
  }
  const { headers, oauth, ...rest } = template;
  const hasClient = oauth && placeholdersIn(oauth.clientId).length === 0;
  return { ...rest, ...filled('headers', headers), ...(hasClient && filled('oauth', oauth)) };
}
