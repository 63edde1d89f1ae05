import { isUrl, readAddCommand } from './add-command';
import { isRunner } from './connection-name';
import { ConfigError, type Entry } from './entry';
import { type CommandLine, splitCommands } from './shell-words';

const unrecognised = 'This is not a config file, a command line or an http(s) URL.';

/** Any sentence parses as a command, so one must show a launcher, a path, a package or an option. */
const looksLikeCommand = ([command = '', ...args]: string[]) =>
  /^(?:[\w./~\\$])/.test(command) &&
  !/:$|:\/\//.test(command) &&
  (isRunner(command) || /[\\/]|\w[-_]\w|mcp/i.test(command) || args.some((word) => /^--?\w|[\\/]|^mcp$/.test(word)));

function readLine({ words, env, fault }: CommandLine): Entry {
  if (fault) throw new ConfigError(fault);
  const [command = '', ...args] = words;
  if (isUrl(command) && args.length === 0) return { fields: { url: command } };
  const added = readAddCommand(words);
  if (added) return added;
  if (!looksLikeCommand(words)) throw new ConfigError(unrecognised);
  return { fields: { command, args, env: Object.fromEntries(env) } };
}

/** One entry for each URL or command line. */
export const commandEntries = (text: string): Entry[] =>
  splitCommands(text).map((line) => {
    try {
      return { ...readLine(line), offset: line.offset };
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return { fields: {}, offset: line.offset, fault: error.message };
    }
  });
