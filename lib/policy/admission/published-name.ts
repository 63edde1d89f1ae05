import { digest } from './fingerprint';
import { isOwnToolName, isRemoteName, toolId } from './tool-id';

const maxChars = 46;
const hashChars = 8;
const keptOfConnection = 10;
const readableChars = maxChars - toolId('', '').length - 1 - hashChars;

/** Some clients read `-` as `_`, so names must differ even then. */
export const foldName = (name: string): string => name.replaceAll('-', '_');

/** Every name that a connection's tools could get starts with this, once folded. */
export const foldedPrefix = (connectionId: string): string =>
  foldName(`mcp__${connectionId.slice(0, keptOfConnection)}`);

function shortForm(connectionId: string, remoteName: string, attempt: number): string {
  const connection = connectionId.slice(0, Math.max(keptOfConnection, readableChars - remoteName.length));
  const name = remoteName.replaceAll('.', '_').slice(0, readableChars - connection.length);
  // A second `__` would look like a separator to clients that split names there.
  return `${toolId(connection, name.replace(/[_-]+$/, ''))}_${digest([connectionId, remoteName, attempt]).slice(0, hashChars)}`;
}

/**
 * The published name for each valid remote name. `published` holds, by tool id, the names that were given out
 * before: those stay as they are, and no other tool gets one of them.
 */
export function publishedNames(
  connectionId: string,
  remoteNames: readonly string[],
  published: ReadonlyMap<string, string>,
): Map<string, string> {
  const ids = new Map(remoteNames.filter(isRemoteName).map((name) => [name, toolId(connectionId, name)]));
  const taken = new Set([...published.values()].map(foldName));
  const claims = new Map<string, number>();
  for (const id of new Set([...ids.values(), ...published.keys()])) {
    claims.set(foldName(id), (claims.get(foldName(id)) ?? 0) + 1);
  }

  function choose(remoteName: string, id: string): string {
    const fits = id.length <= maxChars && !id.includes('.');
    if (fits && claims.get(foldName(id)) === 1 && !taken.has(foldName(id))) return id;
    for (let attempt = 0; ; attempt++) {
      const name = shortForm(connectionId, remoteName, attempt);
      if (!taken.has(foldName(name)) && !claims.has(foldName(name))) return name;
    }
  }

  const names = new Map<string, string>();
  for (const [remoteName, id] of ids) {
    const name = published.get(id) ?? choose(remoteName, id);
    if (isOwnToolName(name)) throw new Error(`${name} collides with a tool of Gatehouse's own.`);
    taken.add(foldName(name));
    names.set(remoteName, name);
  }
  return names;
}
