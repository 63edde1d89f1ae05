import { statSync } from 'node:fs';
import { errorCode, Failure } from '@/lib/upstream/failure';

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function explain({ command, cwd }: { command: string; cwd?: string }, code: string | undefined): string {
  if (code === 'ERR_INVALID_ARG_VALUE') return 'The command, an argument or a variable holds a NUL character.';
  if (cwd !== undefined && !isFolder(cwd)) return `The working folder "${cwd}" does not exist.`;
  // A whole command line typed as the command may hold a credential, so only its first word is repeated.
  const word = command.trim().split(/[\s=]/, 1)[0];
  const name = word === command ? `"${word}"` : `"${word} …"`;
  if (code === 'EACCES') return `The command ${name} is not a program that Gatehouse may run.`;
  if (code !== 'ENOENT') return `The command ${name} could not be started (${code ?? 'unknown error'}).`;
  if (/^([a-z]:)?[\\/]/i.test(command)) {
    return `There is no program at ${name}: check the path${word === command ? '' : ', and that it holds no arguments'}.`;
  }
  const advice = word === command ? 'install it or give its full path' : 'give its arguments and variables separately';
  return `The command ${name} was not found: ${advice}.`;
}

export const startFailure = (transport: { command: string; cwd?: string }, error: unknown): Failure =>
  new Failure('unreachable', explain(transport, errorCode(error)));
