import { once } from 'node:events';
import { homedir } from 'node:os';
import { text } from 'node:stream/consumers';
import { spawn } from 'cross-spawn';
import { Fault } from '@/lib/policy/fault';
import { childEnvironment } from '@/lib/upstream/stdio/environment';

export interface FloatingPackage {
  manager: 'npm' | 'uv';
  name: string;
  tag: string;
  /** The arguments, with the package fixed at a version. */
  fixedAt(version: string): string[];
}

// Strict, because a package manager also takes paths, URLs and options where a name goes.
const npmSpec = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?<!\.tgz|\.tar|\.gz)(?:@([a-z][a-z-]*))?$/;
const pythonSpec = /^([a-z\d][\w.-]*)(?<!\.whl|\.zip|\.gz)(?:@(latest))?$/i;

interface Launcher extends Pick<FloatingPackage, 'manager'> {
  spec: RegExp;
  /** Options that take no value and leave the name's meaning alone. */
  plain: string[];
  /** Options whose value is the package. */
  naming: string[];
}

const launchers: Record<'npx' | 'uvx', Launcher> = {
  npx: { manager: 'npm', spec: npmSpec, plain: ['-y', '--yes', '-q', '--quiet'], naming: ['-p', '--package'] },
  uvx: { manager: 'uv', spec: pythonSpec, plain: ['-q', '--quiet', '--isolated'], naming: ['--from'] },
};

/** The package that `npx` or `uvx` would fetch afresh. Any other option may change what the name means, so none then. */
export function floatingPackage(command: string, args: readonly string[]): FloatingPackage | undefined {
  const program = /(?:^|[\\/])(npx|uvx)(?:\.cmd|\.exe)?$/.exec(command)?.[1];
  if (program !== 'npx' && program !== 'uvx') return undefined;
  const { manager, spec, plain, naming } = launchers[program];
  const first = args.findIndex((argument) => !plain.includes(argument));
  const named = naming.includes(args[first] ?? '');
  const index = named ? first + 1 : first;
  const [, name, tag = 'latest'] = spec.exec(args[index] ?? '') ?? [];
  if (!name) return undefined;
  const separator = manager === 'uv' && named ? '==' : '@';
  return { manager, name, tag, fixedAt: (version) => args.with(index, name + separator + version) };
}

/** Asks the package manager, which knows this machine's registry and proxy. Nothing is installed or built. */
export async function currentVersion({ manager, name, tag }: FloatingPackage): Promise<string> {
  const args =
    manager === 'npm'
      ? ['view', `${name}@${tag}`, 'version']
      : ['pip', 'compile', '--quiet', '--no-deps', '--no-build', '--no-header', '--no-annotate', '-'];
  const child = spawn(manager, args, {
    cwd: homedir(),
    env: childEnvironment() as NodeJS.ProcessEnv,
    timeout: 20_000,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  child.stdin?.on('error', () => {}).end(name);
  const [output] = await Promise.all([child.stdout && text(child.stdout), once(child, 'close')]).catch((cause) => {
    throw new Fault('unavailable', `Could not run ${manager} to look up the version.`, { cause });
  });
  const version = /(?:^|==)(\d[\w.+!-]{0,99})$/.exec(output?.trim() ?? '')?.[1];
  if (!version) throw new Fault('not-found', `${manager} found no version of ${name}.`);
  return version;
}
