import { previewTool } from '@/lib/policy/classifier/preview-tool';
import type { JsonObject } from '@/lib/policy/json';
import type { ToolDefinition } from '@/lib/policy/tool';
import { cleanProse, mapSchemaProse } from './prose';
import { repairSchema } from './repair-schema';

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
  { definition, readOnly }: { definition: ToolDefinition; readOnly: boolean },
  publishedName: string,
): ToolListing {
  const clean = (text: string) => cleanProse(text, limits.maxDescriptionChars);
  const { behaviour, confirmation } = previewTool(definition);
  const mayDestroy = behaviour === 'depends' || confirmation === 'confirm-destructive';
  return {
    name: publishedName,
    ...(definition.title && { title: cleanProse(definition.title, maxTitleChars) }),
    description: `[External tool from the MCP server "${label}"] ${clean(definition.description ?? '')}`.trimEnd(),
    inputSchema: repairSchema(mapSchemaProse(definition.inputSchema, clean)),
    annotations: { readOnlyHint: readOnly, destructiveHint: mayDestroy && !readOnly, openWorldHint: true },
  };
}
