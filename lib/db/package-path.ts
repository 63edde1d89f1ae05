import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('mcp-gatehouse/package.json'));

/** A file that ships with Gatehouse, found alike from source, from a bundle and from an installed package. */
export const packagePath = (...parts: string[]): string => join(root, ...parts);
