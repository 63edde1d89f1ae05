import type { Cipher } from '@/lib/db/cipher';
import { transportSecrets } from '@/lib/policy/credentials';
import { minSecretLength } from '@/lib/policy/results/secrets/exact-values';
import type { Transport } from '@/lib/policy/transport';

/** A transport as it is sealed. Its fields are named `env.NAME`, `headers.NAME`, `args.INDEX` and `url`. */
export interface StoredTransport {
  transport: Transport;
  /** Where the owner overrode the guess of whether a field is secret. */
  marks: Record<string, boolean>;
  /** Fields that the owner typed as not secret. Only these are answered unmasked without a second look. */
  shown: string[];
  /** Parts of arguments or of the URL that were masked once, and stay secret wherever an edit moves them. */
  kept: string[];
}

export const openTransport = (cipher: Cipher, sealed: string): StoredTransport => JSON.parse(cipher.open(sealed));

export function mapFields(transport: Transport, change: (value: string, field: string) => string): Transport {
  const named = (group: string, values?: Record<string, string>) =>
    values && {
      [group]: Object.fromEntries(
        Object.entries(values).map(([key, value]) => [key, change(value, `${group}.${key}`)]),
      ),
    };
  if (transport.type !== 'stdio') {
    return { ...transport, url: change(transport.url, 'url'), ...named('headers', transport.headers) };
  }
  const args = transport.args?.map((value, index) => change(value, `args.${index}`));
  return { ...transport, ...(args && { args }), ...named('env', transport.env) };
}

export function fieldsOf(transport: Transport): Map<string, string> {
  const fields = new Map<string, string>();
  mapFields(transport, (value, field) => {
    fields.set(field, value);
    return value;
  });
  return fields;
}

/** The part of a field that a mark makes secret: all of it, but for a URL's origin. */
export const markedPart = (value: string, field: string): string =>
  field === 'url' ? value.replace(/^[^/]*\/\/[^/?#]*[/?#]?/, '') : value;

/** The exact values to redact. */
export function secretValues({ transport, marks, kept }: StoredTransport): string[] {
  const guessed = transportSecrets(mapFields(transport, (value, field) => (marks[field] === false ? '' : value)));
  const marked = [...fieldsOf(transport)]
    .filter(([field]) => marks[field])
    .map(([field, value]) => markedPart(value, field))
    .flatMap((secret) => [secret, ...transportSecrets({ type: 'stdio', command: '', env: { secret } })]);
  return [...guessed, ...marked, ...kept].filter((secret) => secret.length >= minSecretLength);
}
