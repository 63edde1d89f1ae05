import type { ScreenName } from './finding';
import type { Source } from './payload';
import type { ScreenOverrides } from './screen-settings';

/** The tools that settings exempt from a screen. */
export const exemptTools = (settings: ScreenOverrides | undefined, screen: ScreenName): string[] =>
  (screen === 'correspondence' ? settings?.correspondence?.passthroughTools : settings?.[screen]?.exemptTools) ?? [];

export const withExemptTools = (settings: ScreenOverrides, screen: ScreenName, tools: string[]): ScreenOverrides => ({
  ...settings,
  [screen]: { ...settings[screen], [screen === 'correspondence' ? 'passthroughTools' : 'exemptTools']: tools },
});

/** A bare name counts only in a connection's own list, where it is turned into a spelling that no other server has. */
export function exemptionSet(global: string[], own: string[], connectionId: string | undefined): ReadonlySet<string> {
  const qualified = connectionId ? own.map((name) => `${connectionId}:${name}`) : [];
  return new Set([...global, ...own, ...qualified]);
}

export const federatedSpellings = ({ toolId, publishedName, connectionId, remoteName }: Source): string[] => [
  toolId,
  publishedName,
  `${connectionId}:${remoteName}`,
];

/** The names by which an exemption can mean a tool of a host application. */
export function hostSpellings(toolName: string | undefined, server: string | undefined): string[] {
  if (!toolName) return [];
  if (!server) return [toolName];
  const after = (prefix: string, at: number) => toolName.slice(at + prefix.length);
  // One of Gatehouse's own published tools, which a bare name must not reach.
  if (toolName.startsWith(`mcp__${server}__`)) return [toolName, `${server}:${after(`mcp__${server}__`, 0)}`];
  const inPlugin = toolName.indexOf(`__mcp__${server}__`);
  let bare = toolName;
  if (inPlugin > 0) bare = after(`__mcp__${server}__`, inPlugin);
  else if (toolName.startsWith(`mcp_${server}_`)) bare = after(`mcp_${server}_`, 0);
  return [toolName, bare, `${server}:${bare}`];
}
