import { forEachChild, parse, type Redirect, type SyntaxNode, type Word } from 'unbash';
import { combine, plain, type Reading, risky, unread } from '@/lib/policy/classifier/evidence';
import { readGuardedFile } from '@/lib/policy/classifier/guarded-files';
import { quote } from '@/lib/policy/classifier/phrases';
import { readCommand } from './read-command';

/** Upper-case variables steer programs (PATH, LD_PRELOAD, PAGER), and so do a few lower-case ones. */
const inertVariable = /^(?:LANG|LC_\w+|TZ|NO_COLOR|CI|(?!path$|cdpath$|fpath$|npm_|\w*proxy$)[a-z][a-z\d_]*)$/;

const deepestExpansion = 6;
const mostScanning = 4_000_000;

const unknown = (summary: string) => risky('unknown', summary, 'Run command');

/** A command line, through its pipes, chains, substitutions and redirections. */
export function readShell(text: string, depth = 0): Reading {
  if (text.includes('\0')) return unread('unreadable', 'a command');
  // Before it gives up on deep nesting, the parser may scan the whole text once for each opening bracket.
  const brackets = Math.min(text.match(/[({]/g)?.length ?? 0, 256);
  if (brackets * text.length > mostScanning) return unread('too-large', 'a command');
  const readings: Reading[] = [];
  let nesting = 0;
  const visit = (node: SyntaxNode) => {
    const nests =
      node.type === 'Script' || node.type === 'ParameterExpansion' || node.type === 'ArithmeticExpansion' ? 1 : 0;
    // The parser scans the text again for each level that is opened.
    if (nesting + nests > deepestExpansion) return void readings.push(unread('unreadable', 'a command'));
    const reading = readNode(node, depth);
    if (reading) readings.push(reading);
    nesting += nests;
    forEachChild(node, visit);
    nesting -= nests;
  };
  visit(parse(text));
  return combine(readings);
}

/** A program and its arguments, given as a list: no shell expands them. */
export const readArgv = (argv: readonly string[]): Reading =>
  readCommand({ argv, dynamic: false, depth: 0, readScript: readShell });

function readNode(node: SyntaxNode, depth: number): Reading | undefined {
  switch (node.type) {
    case 'Script':
      return node.errors?.length ? unread('unreadable', 'a command') : undefined;
    case 'Command': {
      if (!node.name) return undefined;
      if (isDynamic(node.name))
        return unknown(`Run a program that is only named as the command runs: ${quote(node.name.text)}`);
      const argv = [node.name.value, ...node.args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))];
      const dynamic = node.args.some((arg) => arg.type !== 'Word' || isDynamic(arg));
      return readCommand({ argv, dynamic, depth, readScript: readShell });
    }
    case 'Redirect':
      return readRedirect(node);
    case 'Assignment':
      return inertVariable.test(node.name) && !node.index && node.value.type === 'Word'
        ? undefined
        : unknown(`Run a command with ${quote(node.name)} changed`);
    case 'For':
    case 'Select':
      return inertVariable.test(node.name.value)
        ? undefined
        : unknown(`Run a command with ${quote(node.name.value)} changed`);
    case 'Function':
    case 'Coproc':
      return unknown('Define and run shell code whose effect is not known');
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return node.script ? undefined : unread('unreadable', 'a command');
    // In each of the rest, the shell evaluates the contents of a variable, which may hold a command.
    case 'ArithmeticWord':
      return /^\d+$/.test(node.value) ? undefined : evaluates;
    case 'TestUnary':
    case 'TestBinary':
      return /^-(?:v|R|eq|ne|lt|le|gt|ge)$/.test(node.operator) ? evaluates : undefined;
    case 'ParameterExpansion':
      return node.prefix === '!' || node.index || /^(?:Transform|Slice|Unknown)$/.test(node.operation?.type ?? '')
        ? evaluates
        : undefined;
    default:
      return undefined;
  }
}

const evaluates = unknown('Run a command that evaluates the contents of a variable');

const isDynamic = ({ parts = [], value }: Word): boolean =>
  parts.some((part) => {
    if (part.type === 'DoubleQuoted') return part.parts.some((inner) => inner.type !== 'Literal');
    // A pattern expands to names of files, and one of those may look like an option.
    if (part.type === 'Glob') return /^[-*?[]/.test(value);
    return part.type !== 'Literal' && part.type !== 'SingleQuoted' && part.type !== 'AnsiCQuoted';
  });

function readRedirect({ operator, target }: Redirect): Reading | undefined {
  const file = target?.value ?? '';
  if (operator === '<' || operator === '<&')
    return /^\/dev\/(?:tcp|udp)\//.test(file) ? unknown(`Connect to ${quote(file)}`) : undefined;
  if (/^\/dev\/(?:null|stdout|stderr)$/.test(file) || (operator === '>&' && /^(?:\d+|-)$/.test(file)))
    return plain('read');
  const appends = operator.endsWith('>>');
  const writing = unknown(appends ? `Append to ${quote(file)}` : `Write ${quote(file)}, replacing anything in it`);
  return readGuardedFile(file) ?? { ...writing, effect: 'write' };
}
