import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

export const filesIn = (folder: string): string[] =>
  readdirSync(repository + folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${folder}/${name.replaceAll('\\', '/')}`,
  );

/** Every page of the console, with its path as in `/agents/[id]`. */
export const pages = filesIn('app')
  .filter((file) => /\/page\.\w+$/.test(file))
  .map((file) => ({ file, path: file.replace(/^app|\/\([^)]*\)|\/page\.\w+$/g, '') || '/' }));

export const publicPaths = ['/invite', '/reset-password', '/setup', '/sign-in'];
