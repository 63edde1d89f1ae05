import * as programs from './programs';

const address = String.raw`(?:[\d$]+|/[^/\\[\n]*/)`;
const printingSed = new RegExp(
  String.raw`^(?:${address}(?:,${address})?[pdq]|s([/|#])(?:(?!\1)[^\\[\n])*\1(?:(?!\1)[^\\\n])*\1[gip]*)$`,
);

function isPrintingSed(args: readonly string[]): boolean {
  const [first = '', ...rest] = args.filter((arg) => !/^-[nEr]+$/.test(arg));
  const [script = '', ...files] = first === '-e' ? rest : [first, ...rest];
  return printingSed.test(script) && !files.some((arg) => arg.startsWith('-'));
}

/** awk acts only through `system`, a pipe, an extension, or a `>` somewhere after a `print`. */
function isPrintingAwk(args: readonly string[]): boolean {
  const words = args.filter((arg, at) => !arg.startsWith('-F') && args[at - 1] !== '-F');
  const [script = ''] = words;
  const redirects = script.includes('print') && script.lastIndexOf('>') > script.indexOf('print');
  return !redirects && !/system|getline|[|@\\]/.test(script) && !words.some((arg) => arg.startsWith('-'));
}

/** Whether a program that can also change things only looks, with these arguments. */
export function looksOnly(name: string, args: readonly string[]): boolean {
  const unless = programs.lookingUnless.get(name);
  if (unless) return !args.some((arg) => unless.test(arg));
  if (name === 'sed') return isPrintingSed(args);
  if (name === 'awk') return isPrintingAwk(args);
  if (name === 'uniq' || name === 'xxd')
    return args.filter((arg) => !arg.startsWith('-')).length < 2 && !args.includes('-');
  const line = args.join(' ');
  if (programs.toolchains.has(name) && /^(?:--?version|-[vV])$/.test(line)) return true;
  return programs.lookingWith.get(name)?.test(line) ?? false;
}
