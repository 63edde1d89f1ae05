import { loopbackNames } from '@/lib/identity/origins';

/** The names of `/mcp` that a token may be bound to. On this machine, every name of the loopback is one. */
export function mcpResources(publicUrl: string): string[] {
  const url = new URL(`${publicUrl}/mcp`);
  const aliases = loopbackNames.includes(url.hostname) ? loopbackNames : [];
  return [...new Set([url.href, ...aliases.map((name) => url.href.replace(url.hostname, name))])];
}

/** A client insists that the resource is the URL it was given, so it is told the name that it asked under. */
export const resourceAt = (resources: string[], host: string | null | undefined): URL =>
  new URL(resources.find((resource) => new URL(resource).host === host) ?? resources[0] ?? '');

export const resourceMetadataPath = '/.well-known/oauth-protected-resource';
