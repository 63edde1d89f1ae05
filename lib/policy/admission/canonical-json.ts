import { configure } from 'safe-stable-stringify';

const stringify = configure({ deterministic: true, circularValue: TypeError });

/** JSON with every object's keys sorted, so that key order is no difference. */
export const canonicalJson = (value: unknown): string => stringify(value) ?? 'null';
