import { unescape as decode } from 'node:querystring';
import type { Transport } from '@/lib/policy/transport';

export type RemoteTransport = Exclude<Transport, { type: 'stdio' }>;

/** The protocol's own headers, which a config file sometimes repeats. */
const reserved =
  /^(accept(-encoding)?|connection|content-(type|length)|mcp-(session-id|protocol-version|method|name))$/;

/** The headers that the owner gave, by lower-case name. A user and password in the URL become Basic authorization. */
export function ownerHeaders({ url, headers = {} }: RemoteTransport): Map<string, string> {
  const { username, password } = new URL(url);
  const given = new Map<string, string>();
  if (username || password) {
    given.set('authorization', `Basic ${Buffer.from(`${decode(username)}:${decode(password)}`).toString('base64')}`);
  }
  for (const [typed, value] of Object.entries(headers)) {
    const name = typed.trim().toLowerCase();
    if (!reserved.test(name)) given.set(name, value.trim());
  }
  return given;
}
