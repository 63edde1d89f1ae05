import { createRequire } from 'node:module';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/client';

const { version }: { version: string } = createRequire(import.meta.url)('mcp-gatehouse/package.json');

export const clientInfo = { name: 'gatehouse', version };

export const modernVersion = '2026-07-28';

/** A 2026-07-28 server keeps no session, so every message says who is asking. */
export const modernMeta = {
  [PROTOCOL_VERSION_META_KEY]: modernVersion,
  [CLIENT_INFO_META_KEY]: clientInfo,
  [CLIENT_CAPABILITIES_META_KEY]: {},
};

export const modernHeaders = (method: string): string[] => [
  'mcp-protocol-version',
  modernVersion,
  'mcp-method',
  method,
];
