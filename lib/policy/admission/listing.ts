import type { JsonObject } from '@/lib/policy/json';

/** A tool as agents see it in `tools/list`. */
export interface ToolListing {
  name: string;
  title?: string;
  description: string;
  inputSchema: JsonObject & { type: 'object' };
  /** Gatehouse's own, never the server's. */
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; openWorldHint: true };
}
