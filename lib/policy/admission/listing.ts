import type { JsonObject } from '@/lib/policy/json';
import { inspect } from './inspect';
import type { OfferedTool } from './offer';
import { cleanProse } from './prose';

/** A tool as agents see it in `tools/list`. */
export interface ToolListing {
  name: string;
  title?: string;
  description: string;
  inputSchema: JsonObject & { type: 'object' };
  /** Gatehouse's own, never the server's. */
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; openWorldHint: true };
}

/** What a connection adds to its tools' definitions as they are published. */
export interface Publisher {
  id: string;
  label: string;
  limits: { maxDescriptionChars: number };
}

const maxTitleChars = 200;

export function toListing(
  { label, limits }: Publisher,
  tool: OfferedTool & { readOnly: boolean },
  publishedName: string,
): ToolListing {
  const { definition, readOnly } = tool;
  const { inputSchema, preview } = inspect(tool, limits.maxDescriptionChars);
  const description = cleanProse(definition.description ?? '', limits.maxDescriptionChars);
  const mayDestroy = preview.behaviour === 'depends' || preview.confirmation === 'confirm-destructive';
  return {
    name: publishedName,
    ...(definition.title && { title: cleanProse(definition.title, maxTitleChars) }),
    description: `[External tool from the MCP server "${label}"] ${description}`.trimEnd(),
    inputSchema,
    annotations: { readOnlyHint: readOnly, destructiveHint: mayDestroy && !readOnly, openWorldHint: true },
  };
}
