import { LRUCache } from 'lru-cache';
import { previewTool, type ToolPreview } from '@/lib/policy/classifier/preview-tool';
import { writeShapedInputs } from '@/lib/policy/classifier/write-shaped';
import type { OfferedTool } from './offer';
import { cleanProse, mapSchemaProse } from './prose';
import { repairSchema } from './repair-schema';

export interface Inspection {
  /** Cleaned and repaired. */
  inputSchema: ReturnType<typeof repairSchema>;
  preview: ToolPreview;
  writeShapedInputs: string[];
}

// The view, the report and the picker each ask about every tool, after every save.
const inspected = new LRUCache<string, Inspection>({
  maxSize: 16 * 1024 * 1024,
  sizeCalculation: (inspection, key) => key.length + JSON.stringify(inspection).length,
});

/** All that follows from a definition alone. The answer is shared, so it must not be changed. */
export function inspect({ definition, fingerprint }: OfferedTool, maxDescriptionChars: number): Inspection {
  const key = `${fingerprint} ${maxDescriptionChars} ${JSON.stringify(definition.annotations)}`;
  const known = inspected.get(key);
  if (known) return known;
  const inspection = {
    inputSchema: repairSchema(mapSchemaProse(definition.inputSchema, (text) => cleanProse(text, maxDescriptionChars))),
    preview: previewTool(definition),
    writeShapedInputs: writeShapedInputs(definition.inputSchema),
  };
  inspected.set(key, inspection);
  return inspection;
}
