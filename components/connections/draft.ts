import { placeholderFor, placeholdersIn } from '@/lib/client-configs/placeholders';
import { looksSecret } from '@/lib/policy/credentials';
import { type Transport, transportSchema } from '@/lib/policy/transport';

export interface Pair {
  name: string;
  value: string;
  /** Unset until someone says, and then guessed from the name and the value. */
  secret?: boolean;
}

export const isSecret = ({ name, value, secret }: Pair) => secret ?? looksSecret(name, value || 'unset');

/** A transport as it is being typed. It holds the fields of every type, so that switching type loses nothing. */
export interface TransportDraft {
  type: Transport['type'];
  command: string;
  args: string[];
  env: Pair[];
  cwd: string;
  url: string;
  headers: Pair[];
  clientId: string;
  clientSecret: string;
  scope: string;
}

export type DraftErrors = Partial<Record<keyof TransportDraft, string>>;

export function toDraft(transport: Transport, secrets: Record<string, boolean> = {}): TransportDraft {
  const toPairs = (field: string, values: Record<string, string> = {}) =>
    Object.entries(values).map(([name, value]) => ({ name, value, secret: secrets[`${field}.${name}`] }));
  const local = transport.type === 'stdio' ? transport : undefined;
  const remote = transport.type === 'stdio' ? undefined : transport;
  return {
    type: transport.type,
    command: local?.command ?? '',
    args: local?.args ?? [],
    env: toPairs('env', local?.env),
    cwd: local?.cwd ?? '',
    url: remote?.url ?? '',
    headers: toPairs('headers', remote?.headers),
    clientId: remote?.oauth?.clientId ?? '',
    clientSecret: remote?.oauth?.clientSecret ?? '',
    scope: remote?.oauth?.scope ?? '',
  };
}

function pairsProblem(pairs: Pair[]): string | undefined {
  if (pairs.some(({ name, value }) => !name.trim() && value)) return 'Give each value a name.';
  const names = pairs.map(({ name }) => name.trim()).filter(Boolean);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  return repeated && `${repeated} is there twice.`;
}

function fromPairs(pairs: Pair[]) {
  const named = pairs.filter(({ name }) => name.trim());
  return named.length ? Object.fromEntries(named.map(({ name, value }) => [name.trim(), value])) : undefined;
}

export function toTransport({
  type,
  command,
  args,
  env,
  cwd,
  url,
  headers,
  clientId,
  clientSecret,
  scope,
}: TransportDraft): Transport {
  if (type === 'stdio')
    return { type, command: command.trim(), args, env: fromPairs(env), cwd: cwd.trim() || undefined };
  const oauth = {
    clientId: clientId.trim(),
    clientSecret: clientSecret || undefined,
    scope: scope.trim() || undefined,
  };
  return {
    type,
    url: url.trim(),
    headers: fromPairs(headers),
    oauth: clientId || clientSecret || scope ? oauth : undefined,
  };
}

/** Which variables or headers are secret, as the form shows them. */
export function toSecrets(draft: TransportDraft): Record<string, boolean> {
  const field = draft.type === 'stdio' ? 'env' : 'headers';
  const named = draft[field].filter(({ name }) => name.trim());
  return Object.fromEntries(named.map((pair) => [`${field}.${pair.name.trim()}`, isSecret(pair)]));
}

/** What stops a draft from being sent, by field. `missing` names the `${placeholders}` that it came with. */
export function draftErrors(draft: TransportDraft, missing: readonly string[] = []): DraftErrors {
  const errors: DraftErrors = {};
  for (const { path } of transportSchema.safeParse(toTransport(draft)).error?.issues ?? []) {
    if (path[0] === 'command') errors.command = 'Enter the program that starts the server.';
    if (path[0] === 'url') errors.url = 'Enter an address that starts with https:// or http://.';
    if (path[0] === 'oauth') errors.clientId = 'A secret or a scope needs the client ID that goes with it.';
  }
  const local = draft.type === 'stdio';
  const pairs = local ? 'env' : 'headers';
  const problem = pairsProblem(draft[pairs]);
  if (problem) errors[pairs] = problem;
  const texts = local
    ? { command: [draft.command], args: draft.args, cwd: [draft.cwd] }
    : { url: [draft.url], clientId: [draft.clientId], clientSecret: [draft.clientSecret] };
  for (const [field, values] of Object.entries<string[] | undefined>({
    ...texts,
    [pairs]: draft[pairs].map(({ value }) => value),
  })) {
    const unfilled = values?.flatMap(placeholdersIn).find((name) => missing.includes(name));
    if (unfilled) errors[field as keyof TransportDraft] = `Replace ${placeholderFor(unfilled)} with its value.`;
  }
  return errors;
}
