import { z } from 'zod';
import { isJsonObject, type JsonObject } from '@/lib/policy/json';
import { ConfigError, type Entry } from './entry';
import { scalar } from './entry-fields';
import { placeholderFor } from './placeholders';

const given = scalar.optional();
const variable = z.object({ value: given, default: given, isRequired: z.boolean().optional() });
const variables = z.record(z.string(), variable).default({});
const input = variable.extend({ type: given, name: given, valueHint: given, variables });
const inputs = z.array(input).default([]);

const remoteSchema = z.object({ type: given, url: z.string(), headers: inputs, variables });
const packageSchema = z.object({
  registryType: z.string(),
  identifier: z.string(),
  version: given,
  runtimeHint: given,
  transport: z.object({ type: z.string() }).optional(),
  runtimeArguments: inputs,
  packageArguments: inputs,
  environmentVariables: inputs,
});

type Input = z.infer<typeof input>;

const launchers = new Map([
  ['npm', { command: 'npx', args: ['-y'], beforeVersion: '@' }],
  ['pypi', { command: 'uvx', args: [], beforeVersion: '@' }],
  ['nuget', { command: 'dnx', args: ['--yes'], beforeVersion: '@' }],
  ['oci', { command: 'docker', args: ['run', '-i', '--rm'], beforeVersion: ':' }],
]);

/** Fills each `{name}`. One that is not declared stays as it is, except in a URL, where it cannot be meant. */
function expand(template: string, declared: Input['variables'], inUrl = false): string {
  return template.replace(/(?<!\$)\{([\w.-]+)\}/g, (whole, name: string) => {
    const found = Object.hasOwn(declared, name) ? declared[name] : undefined;
    return found?.value ?? found?.default ?? (found || inUrl ? placeholderFor(name) : whole);
  });
}

function inputValue({ value, default: fallback, isRequired, name, valueHint, variables }: Input): string | undefined {
  if (value !== undefined) return expand(value, variables);
  return fallback ?? (isRequired ? placeholderFor(valueHint ?? name?.replace(/^-+/, '') ?? 'argument') : undefined);
}

const toTable = (list: Input[]) => Object.fromEntries(list.map((item) => [item.name, inputValue(item) ?? null]));

const toArguments = (list: Input[]) =>
  list.flatMap((item) => {
    const value = inputValue(item);
    if (value === undefined) return [];
    return item.type === 'named' && item.name ? [item.name, value] : [value];
  });

function packageFields(raw: unknown): JsonObject {
  const listed = packageSchema.parse(raw);
  const launcher = launchers.get(listed.registryType);
  if (!launcher) throw new ConfigError('Gatehouse starts npm, PyPI, NuGet and container packages only.');
  if (listed.transport && listed.transport.type !== 'stdio') {
    throw new ConfigError('This package listens on a port. Start it yourself, then add its URL.');
  }
  const env = toTable(listed.environmentVariables);
  const command = listed.runtimeHint ?? launcher.command;
  const inContainer = listed.registryType === 'oci';
  const versioned = /.[@:][^/]*$/.test(listed.identifier) || !listed.version;
  // The launcher's own words take no value, though listings give them one, as in `--rm true`.
  const runtime = listed.runtimeArguments.filter(
    (item) => !launcher.args.includes((item.type === 'named' ? item.name : inputValue(item)) ?? ''),
  );
  const own = toArguments(listed.packageArguments);
  const args = [
    ...(command === launcher.command || inContainer ? launcher.args : []),
    ...toArguments(runtime),
    ...(inContainer ? Object.keys(env).flatMap((name) => (env[name] === null ? [] : ['-e', name])) : []),
    versioned ? listed.identifier : `${listed.identifier}${launcher.beforeVersion}${listed.version}`,
    ...(command === 'dnx' && own.length > 0 ? ['--'] : []),
    ...own,
  ];
  return { command, args, env };
}

function remoteFields(raw: unknown): JsonObject {
  const { type, url, headers, variables } = remoteSchema.parse(raw);
  return { type, url: expand(url, variables, true), headers: toTable(headers) };
}

export const isRegistryServer = (value: unknown): value is JsonObject =>
  isJsonObject(value) && (Array.isArray(value.packages) || Array.isArray(value.remotes));

/** The MCP registry's server.json: each package and each remote is one way to reach the same server. */
export function registryEntries(server: JsonObject): Entry[] {
  const name = typeof server.name === 'string' ? server.name.split('/').at(-1) : undefined;
  const ways = [
    ...[server.packages ?? []].flat().map((raw) => () => packageFields(raw)),
    ...[server.remotes ?? []].flat().map((raw) => () => remoteFields(raw)),
  ];
  let usable = 0;
  return ways.map((read) => {
    try {
      return { name, fields: read(), alternative: usable++ > 0 };
    } catch (error) {
      if (error instanceof ConfigError) return { name, fields: {}, fault: error.message };
      if (!(error instanceof z.ZodError)) throw error;
      return { name, fields: {}, fault: `"${error.issues[0]?.path.join('.')}" is missing or of the wrong type.` };
    }
  });
}
