import { envelopeBody } from './envelope';
import { findInStrings } from './strings-in';

const minCodePoints = 16;

const normalised = (text: string) => text.trim().replace(/\s+/g, ' ');

/** Whether the whole output only repeats one string of the arguments. */
export function isEcho(output: string, args: unknown): boolean {
  let candidates: string[] | undefined;
  let wanted: string[] | undefined;
  const echoed = findInStrings(args, (argument, isKey) => {
    if (isKey || argument.length < minCodePoints) return undefined;
    candidates ??= [output, envelopeBody(output) ?? ''].map((text) => text.trim());
    // Nearly every output differs within its first word, which spares normalising the whole of it.
    const start = argument.trimStart();
    const firstWord = /^\S{0,32}/.exec(start)?.[0] ?? '';
    if (!candidates.some((text) => text.startsWith(firstWord))) return undefined;
    wanted ??= candidates.map(normalised);
    const said = normalised(start);
    return wanted.includes(said) && [...said.slice(0, 2 * minCodePoints)].length >= minCodePoints ? true : undefined;
  });
  return echoed === true;
}
