import { z } from 'zod';

const prefix = 'mcp__';
const connectionIdPattern = /^[a-z0-9][a-z0-9-]{0,39}$/;
const remoteNamePattern = /^[A-Za-z0-9][A-Za-z0-9_.-]{0,127}$/;

export const connectionIdSchema = z
  .string()
  .regex(connectionIdPattern, 'must be 1-40 lowercase letters, digits and hyphens, not starting with a hyphen');

export const remoteNameSchema = z
  .string()
  .regex(remoteNamePattern, 'must be 1-128 letters, digits, "_", "." and "-", starting with a letter or digit');

export const isRemoteName = (name: string): boolean => remoteNamePattern.test(name);

export const toolId = (connectionId: string, remoteName: string): string => `${prefix}${connectionId}__${remoteName}`;

/** A connection id holds no underscore, so the first `__` after the prefix ends it. */
export function parseToolId(id: string): { connectionId: string; remoteName: string } | undefined {
  const end = id.indexOf('__', prefix.length);
  if (!id.startsWith(prefix) || end < 0) return undefined;
  const connectionId = id.slice(prefix.length, end);
  const remoteName = id.slice(end + 2);
  return connectionIdPattern.test(connectionId) && isRemoteName(remoteName) ? { connectionId, remoteName } : undefined;
}

export const isOwnToolName = (name: string): boolean => name.startsWith('gatehouse_');
