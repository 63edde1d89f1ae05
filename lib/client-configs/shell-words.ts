import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { limits } from '@/lib/policy/limits';
import { ConfigError } from './entry';

export interface CommandLine {
  offset: number;
  env: [string, string][];
  words: string[];
  fault?: string;
}

// Private-use characters stand in for punctuation that a shell must not read. Unlike quotes, they move no offset.
const privateUse = 0xe000;
const shield = (text: string) =>
  text.replace(/[ -/:-@[-`{-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + privateUse));
const unshield = (text: string) =>
  text.replace(/[\uE020-\uE07E]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) - privateUse));

const windowsPath = /(?:^|[\s"'=])(?:[A-Za-z]:|\.{1,2}|\\)\\\w/;
const needsShell =
  'Gatehouse starts a server without a shell, so pipes, redirections, "&" and "$(...)" cannot be used.';

function prepare(text: string): string {
  const unixLike = text
    .replace(/(?<=\s)[\^`]$/gm, '\\')
    .replace(/^\$ /gm, '  ')
    .replace(/^([ \t]*)(https?:\/\/[^\s']+)(?=[ \t]*$)/gm, (_, indent: string, url: string) => indent + shield(url))
    .replace(/^[A-Za-z]:\\[^"\n]{0,260}?\.(?:exe|cmd|bat)(?=\s|$)/gim, shield);
  // Inside a word, as in dist\index.js, a backslash has nothing to escape.
  return unixLike.replace(windowsPath.test(text) ? /\\(?!\n)/g : /(?<=\w)\\(?=[\w.@])/g, shield);
}

function runsOtherCommands(node: SyntaxNode): boolean {
  let found = node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution';
  forEachChild(node, (child) => {
    found ||= runsOtherCommands(child);
  });
  return found;
}

function readCommand(command: Command): Pick<CommandLine, 'env' | 'words'> {
  const read = (word: SyntaxNode): string => {
    if (word.type === 'Assignment') return `${word.name}=${read(word.value)}`;
    if (word.type !== 'Word') return '';
    // The home folder is the owner's to name: an import knows nothing of this machine.
    const value = /^~(?:\/|$)/.test(word.text) ? `\${HOME}${word.value.slice(1)}` : word.value;
    return unshield(value);
  };
  return {
    env: command.prefix.map((assignment) => splitPair(read(assignment), '=')),
    words: command.name ? [command.name, ...command.args].map(read) : [],
  };
}

/** `NAME=value` or `Name: value`. */
export function splitPair(text: string, separator: '=' | ':'): [string, string] {
  const at = text.indexOf(separator);
  if (at < 1)
    throw new ConfigError(separator === '=' ? 'A variable must read NAME=value.' : 'A header must read "Name: value".');
  const value = text.slice(at + 1);
  return [text.slice(0, at).trim(), separator === ':' ? value.trim() : value];
}

/** The words of each command in a text, as a shell would pass them on. Nothing is expanded or run. */
export function splitCommands(text: string): CommandLine[] {
  if (text.length > limits.statementBytes)
    throw new ConfigError('This is neither JSON nor TOML, and too long for command lines.');
  const script = parse(prepare(text));
  const [error] = script.errors ?? [];
  if (error) throw new ConfigError(`This is neither JSON, TOML nor a command line (${error.message}).`, error.pos);
  return script.commands.map(({ command, background, pos }) =>
    command.type !== 'Command' || background || command.redirects.length > 0 || runsOtherCommands(command)
      ? { offset: pos, env: [], words: [], fault: needsShell }
      : { offset: pos, ...readCommand(command) },
  );
}
