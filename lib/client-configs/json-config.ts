import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { isJsonObject } from '@/lib/policy/json';
import { ConfigError, type Entry } from './entry';
import { parseJson } from './json-syntax';
import { isRegistryServer, registryEntries } from './registry-config';

/** Where clients keep their servers. A `*` stands for any name. */
const roots = [
  ['mcpServers'],
  ['projects', '*', 'mcpServers'],
  ['servers'],
  ['mcp', 'servers'],
  ['mcp.servers'],
  ['settings', 'mcp', 'servers'],
  ['customizations', 'vscode', 'mcp', 'servers'],
  ['context_servers'],
  ['mcp_servers'],
];

/** Read from the tree rather than from a value, so that a name given twice is seen twice. */
const members = (node: Node) =>
  node.type !== 'object'
    ? []
    : (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
        key && value ? [{ name: String(key.value), offset: key.offset, value }] : [],
      );

const nodesAt = (node: Node, [step, ...rest]: string[]): Node[] =>
  step === undefined
    ? [node]
    : members(node).flatMap(({ name, value }) => (step === '*' || step === name ? nodesAt(value, rest) : []));

const has = (node: Node, fields: string[]) => fields.some((field) => findNodeAtLocation(node, [field]));
const isServer = (node: Node) => has(node, ['command', 'url', 'httpUrl', 'serverUrl']);

/** Claude Code and Gemini CLI list switched-off servers beside the servers themselves. */
const switchedOff = (settings: Node) =>
  new Set<unknown>(
    [['disabledMcpServers'], ['mcp', 'excluded']].flatMap((path) => nodesAt(settings, path)).flatMap(getNodeValue),
  );

/** A server pasted alone may carry its name inside. */
export function loneEntry(fields: unknown): Entry {
  if (!isJsonObject(fields) || typeof fields.name !== 'string') return { fields };
  return { name: fields.name, fields: { ...fields, name: undefined } };
}

export function jsonEntries(text: string): Entry[] {
  const { root, shift } = parseJson(text);
  const offBySettings = new Map<Node, Set<unknown>>();

  const entriesOf = (servers: Node): Entry[] => {
    if (servers.type === 'array') return (servers.children ?? []).flatMap(unnamed);
    if (servers.type !== 'object')
      throw new ConfigError('The servers must be an object, by name.', servers.offset - shift);
    const settings = servers.parent?.parent ?? root;
    const off = offBySettings.get(settings) ?? switchedOff(settings);
    offBySettings.set(settings, off);
    return members(servers).map(({ name, offset, value }) => {
      const fields: unknown = getNodeValue(value);
      return {
        name,
        offset: offset - shift,
        fields: off.has(name) && isJsonObject(fields) ? { ...fields, disabled: true } : fields,
      };
    });
  };

  const unnamed = (node: Node): Entry[] => {
    const value: unknown = getNodeValue(findNodeAtLocation(node, ['server']) ?? node);
    const entries = isRegistryServer(value) ? registryEntries(value) : [loneEntry(value)];
    return entries.map((entry) => ({ ...entry, offset: node.offset - shift }));
  };

  const lists = roots.flatMap((path) => nodesAt(root, path)).filter(({ type }) => type !== 'null');
  if (lists.length > 0) return lists.flatMap(entriesOf);
  if (isServer(root) || has(root, ['packages', 'remotes', 'transport'])) return unnamed(root);
  if (root.type === 'array' || members(root).some(({ value }) => isServer(value))) return entriesOf(root);
  return has(root, ['server']) ? unnamed(root) : [];
}
