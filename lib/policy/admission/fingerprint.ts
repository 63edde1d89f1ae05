import { createHash } from 'node:crypto';
import { canonicalJson } from './canonical-json';

export const digest = (value: unknown): string => createHash('sha256').update(canonicalJson(value)).digest('hex');

interface Fingerprinted {
  name: string;
  title?: string;
  description?: string;
  inputSchema: unknown;
}

/** Hints are left out: a changed hint is not drift. */
export const fingerprint = ({ name, title, description, inputSchema }: Fingerprinted): string =>
  `v1:${digest({ name, title, description, inputSchema })}`;
