import { ConfigError, type Entry } from './entry';

export interface Problem {
  /** The whole of it in words: the entry, the place and the cause. */
  message: string;
  /** The name of the entry, when the problem is with one. */
  entry?: string;
  line?: number;
  column?: number;
}

type Place = Pick<Entry, 'name' | 'offset'>;

const maxListed = 100;

function locate(text: string, offset: number) {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

/** Collects what is wrong with a text. */
export function createProblems(text: string) {
  const listed: Problem[] = [];
  let unlisted = 0;

  function add(cause: string, { name, offset }: Place = {}): void {
    if (listed.length >= maxListed) {
      unlisted++;
      return;
    }
    const at = offset === undefined ? undefined : locate(text, offset);
    const place = [name && `"${name.slice(0, 80)}"`, at && `${name ? 'line' : 'Line'} ${at.line}, column ${at.column}`];
    const prefix = place.filter(Boolean).join(', ');
    listed.push({ message: prefix ? `${prefix}: ${cause}` : cause, ...(name && { entry: name }), ...at });
  }

  return {
    add,
    /** The work's value, or undefined once the reason that it failed is on the list. */
    attempt<T>(work: () => T, place?: Place): T | undefined {
      try {
        return work();
      } catch (error) {
        if (error instanceof ConfigError) add(error.message, place ?? { offset: error.offset });
        else if (error instanceof RangeError) add('It is nested too deeply to be a config file.', place);
        else throw error;
        return undefined;
      }
    },
    list: (): Problem[] => (unlisted > 0 ? [...listed, { message: `And ${unlisted} more problems.` }] : listed),
  };
}
