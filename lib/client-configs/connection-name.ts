import type { Transport } from '@/lib/policy/transport';

const maxIdLength = 40;

const runners = new Set(
  'bun bunx cmd deno dnx docker dotnet go java node npm npx php pipx pnpm pnpx podman py python python3 ruby tsx uv uvx yarn'.split(
    ' ',
  ),
);
const runnerWords = /^(?:-.*|\/c|run|exec|dlx|tool|x)$/;
const optionsWithValue = /^(?:-[evp]|--(?:env|env-file|volume|mount|name|network|directory|from|with|python|package))$/;

export const programName = (path: string) =>
  path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .replace(/\.(?:exe|cmd|bat|[cm]?js|ts|py|jar|sh)$/i, '');

/** A program that starts other programs. */
export const isRunner = (command: string) => runners.has(programName(command).toLowerCase());

/** A connection id made from any name; `copy` numbers those that would otherwise be the same. */
export function toConnectionId(name: string, copy = 1): string {
  const suffix = copy > 1 ? `-${copy}` : '';
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const slug = (plain.match(/[a-z0-9]+/g) ?? ['server']).join('-');
  return slug.slice(0, maxIdLength - suffix.length).replace(/-$/, '') + suffix;
}

function nameFromUrl(url: string): string {
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  if (/^[\d.]+$|^\[/.test(host)) return 'server';
  return host.split('.').find((label) => !['www', 'mcp', 'api'].includes(label)) || 'server';
}

/** A name for a server that came without one: its host, or its package without the words that all of them share. */
export function suggestName(transport: Transport): string {
  if (transport.type !== 'stdio') return nameFromUrl(transport.url);
  const words = [transport.command, ...(transport.args ?? [])];
  const program = words.find(
    (word, at) => !isRunner(word) && !runnerWords.test(word) && !optionsWithValue.test(words[at - 1] ?? ''),
  );
  const path = (program ?? transport.command)
    .split(/[\\/]/)
    .map((part) => programName(part.split(/(?<=.)[@:=]/)[0] ?? ''));
  const telling = path.map((part) =>
    part
      .split(/[-_@]/)
      .filter((word) => !/^(?:mcp|server|index|main|dist|build|src|bin|\.*)$/i.test(word))
      .join('-'),
  );
  return telling.findLast(Boolean) ?? 'server';
}
