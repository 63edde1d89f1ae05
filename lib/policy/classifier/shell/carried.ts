import { combine, type Reading } from '@/lib/policy/classifier/evidence';
import { readSql } from '@/lib/policy/classifier/sql/read-sql';
import { sqlClients } from './programs';

/** What a program hands on to be run. `whole` means that it does nothing else. */
export interface Carried {
  reading: Reading;
  whole: boolean;
}

interface Readers {
  argv(argv: string[], dynamic?: boolean): Reading;
  script(text: string): Reading;
}

export function readCarried(name: string, args: string[], read: Readers): Carried | undefined {
  if (sqlClients.has(name) || name === 'sqlite3') return readClient(name, args);
  if (name === 'eval') return { reading: read.script(args.join(' ')), whole: false };
  if (name === 'ssh')
    return {
      reading: read.script(args.slice(1).join(' ')),
      whole: args.length > 1 && !args.slice(0, 2).some(isOption),
    };
  const marker = args.findIndex((arg) => /^(?:--|-exec(?:dir)?)$/.test(arg));
  if (name === 'find' && marker >= 0) {
    const alone = args.filter((arg) => /^-(?:exec|ok|fprint|fls)/.test(arg)).length === 1;
    // The names that are found become arguments, or the program itself.
    return { reading: read.argv(args.slice(marker + 1), true), whole: alone };
  }
  const enters = args[0] === 'exec';
  if (enters && /^(?:docker|podman)$/.test(name)) {
    const container = args.findIndex((arg, at) => at > 0 && !/^-[it]+$/.test(arg));
    return { reading: read.argv(args.slice(container + 1)), whole: container > 0 && !isOption(args[container] ?? '') };
  }
  if (marker < 0) return undefined;
  const plainOptions = args.slice(0, marker).every((arg) => /^(?:[^-]|-(?:[itnc]+|-namespace(?:=.*)?)$)/.test(arg));
  return { reading: read.argv(args.slice(marker + 1)), whole: enters && name === 'kubectl' && plainOptions };
}

const isOption = (arg: string) => arg.startsWith('-');

function readClient(name: string, args: string[]): Carried {
  const option = sqlClients.get(name);
  const isStatement = (at: number) => (option ? option.test(args[at - 1] ?? '') : at > 0);
  const statements = args.filter((_, at) => isStatement(at));
  const others = args.filter((arg, at) => !isStatement(at) && !option?.test(arg));
  return {
    reading: combine(
      statements
        .filter((text) => !/^\.(?:tables|schema)(?: \w+)?$/.test(text))
        .map((text) => readSql(text, { left: 40 * text.length + 500 })),
    ),
    // Clients have commands of their own, behind a backslash or at the start of a line.
    whole:
      statements.length > 0 &&
      !args.includes('-q') &&
      !statements.some((text) => /[\\\n]|\$\(|!!/.test(text)) &&
      others.every((arg) => !isOption(arg) || /^-[UudhpPtAS]$/.test(arg)),
  };
}
