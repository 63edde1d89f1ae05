import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** The secrets screen knows Gatehouse's own credentials by these. */
export const keyPrefixes = {
  agent: 'gth_agent_',
  admin: 'gth_admin_',
  access: 'gth_access_',
  refresh: 'gth_refresh_',
  link: 'gth_link_',
} as const;

/** A key is 256 random bits, so a slow hash would add nothing but time to every call. */
export const hashKey = (key: string): string => hash('sha256', key, 'base64url');

export const isSameKey = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashKey(one)), Buffer.from(hashKey(other)));

export function mintKey(kind: 'agent' | 'admin' | 'link') {
  const key = keyPrefixes[kind] + randomBytes(32).toString('hex');
  return { key, keyHash: hashKey(key), keyHint: key.slice(-4) };
}
