import { combine, plain, type Reading, risky, unread } from '@/lib/policy/classifier/evidence';
import { readGuardedFile } from '@/lib/policy/classifier/guarded-files';
import { quote, quoteAll } from '@/lib/policy/classifier/phrases';
import { readCarried } from './carried';
import { readCurl } from './curl';
import { readGit } from './git';
import { looksOnly } from './looks-only';
import { readNounVerb } from './noun-verb';
import * as programs from './programs';

export interface Command {
  argv: readonly string[];
  /** Some argument is only known when the command runs, and could turn out to be an option. */
  dynamic: boolean;
  depth: number;
  readScript(text: string, depth: number): Reading;
}

const deepest = 8;

/** One program with its arguments. Only what the tables know to be harmless has no risk. */
export function readCommand(command: Command): Reading {
  const { argv, dynamic, depth } = command;
  if (depth > deepest) return unread('unreadable', 'a command');
  const [path = '', ...args] = argv;
  const name = path
    .replace(/^.*[/\\]/s, '')
    .toLowerCase()
    .replace(/\.exe$|(?<=^mkfs)\..*/, '');
  const shown = quote(argv.slice(0, 40).join(' '));
  const unknown = risky('unknown', `Run ${shown}, whose effect is not known`, 'Run command');
  const reading = readProgram(name, args, command, shown, unknown) ?? unknown;
  if (reading.risks.length > 0) return reading;
  // A familiar name in another folder is another program.
  const installed = /^(?:\/(?:usr\/(?:local\/)?)?s?bin\/)?[^/\\]+$/.test(path);
  const anyArguments =
    programs.lookingPrograms.has(name) || programs.harmlessPrograms.has(name) || programs.wrappers.has(name);
  return installed && (anyArguments || !dynamic) ? reading : unknown;
}

function readProgram(
  name: string,
  args: string[],
  command: Command,
  shown: string,
  unknown: Reading,
): Reading | undefined {
  if (programs.lookingPrograms.has(name)) return plain('read');
  if (programs.harmlessPrograms.has(name)) return plain('harmless');
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const inner = (argv: string[], dynamic = command.dynamic) =>
    readCommand({ ...command, argv, dynamic, depth: command.depth + 1 });

  if (programs.removingPrograms.has(name)) {
    const recursive = args.some((arg) => /^(?:-[a-z]*r|--recursive)/i.test(arg)) ? ', with everything inside' : '';
    return risky('delete', `Delete ${quoteAll(operands) || 'the files that it is given'}${recursive}`, 'Delete files');
  }
  if (programs.destroyingPrograms.has(name))
    return risky('delete', `Overwrite or erase data with ${shown}`, 'Erase data');
  if (programs.accessPrograms.has(name))
    return risky('access', `Change who may do what with ${shown}`, 'Change access');
  if (programs.sendingPrograms.has(name)) return risky('send', `Send a message with ${shown}`, 'Send');
  if (/^(?:find|rsync)$/.test(name) && args.some((arg) => /^--?delete/.test(arg)))
    return risky('delete', `Delete the files picked by ${shown}`, 'Delete files');

  const wrapper = programs.wrappers.get(name);
  if (wrapper) {
    if (name === 'command' && args[0] === '-v') return plain('read');
    let at = 0;
    while (at < args.length && (wrapper.alone.test(args[at] ?? '') || wrapper.withValue?.test(args[at] ?? ''))) {
      at += wrapper.alone.test(args[at] ?? '') ? 1 : 2;
    }
    if (at >= args.length) return name === 'env' && !command.dynamic ? plain('read') : undefined;
    const start = args.findIndex((arg, index) => index >= at && !/^-|=/.test(arg));
    const wrapped = inner(args.slice(Math.max(start, at)), command.dynamic || name === 'xargs');
    const uncertain = start !== at || args.slice(0, at + 1).some((arg) => /[$`]/.test(arg));
    return uncertain ? combine([wrapped, unknown]) : wrapped;
  }
  if (programs.shells.has(name) && /^-[elux]*c$/.test(args[0] ?? ''))
    return command.readScript(args[1] ?? '', command.depth + 1);
  if (name === 'git') return readGit(args, shown);
  if (name === 'curl') return readCurl(args, unknown);

  if (looksOnly(name, args)) return plain('read');
  const service = programs.servicePrograms.has(name) || programs.localPrograms.has(name);
  const known = service ? readNounVerb(name, args, shown) : undefined;
  if (known) return known;

  const carried = readCarried(name, args, {
    argv: inner,
    script: (text) => command.readScript(text, command.depth + 1),
  });
  if (carried?.whole) return carried.reading;

  // The rest stays unknown. What it carries is still read, so that a waiver cannot cover a deletion inside it.
  const written = /^(?:tee|cp|mv|ln|sed)$/.test(name) ? operands.flatMap((file) => readGuardedFile(file) ?? []) : [];
  const grave = combine([...written, carried?.reading ?? unknown]).risks.filter((each) => each.category !== 'unknown');
  return grave.length > 0 ? { risks: [...grave, ...unknown.risks], effect: 'write' } : undefined;
}
