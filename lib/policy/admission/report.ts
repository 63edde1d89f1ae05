import { z } from 'zod';
import type { Admission } from './admit';
import { inspect } from './inspect';
import { type Publisher, toListing } from './listing';
import { admissionReasons } from './refusals';
import { toolId } from './tool-id';

export const hintsSchema = z
  .object({
    readOnlyHint: z.boolean(),
    destructiveHint: z.boolean(),
    idempotentHint: z.boolean(),
    openWorldHint: z.boolean(),
  })
  .partial();

export const confirmationSchema = z.enum(['none', 'confirm', 'confirm-destructive']);

export const reportSchema = z.object({
  admitted: z.array(
    z.object({
      toolId: z.string(),
      publishedName: z.string(),
      remoteName: z.string(),
      title: z.string().optional(),
      description: z.string().describe('Word for word what agents read'),
      inputSchema: z.record(z.string(), z.unknown()),
      declaredAnnotations: hintsSchema,
      readOnly: z.boolean(),
      writeAuthorized: z.boolean(),
      writeShapedInputs: z.array(z.string()),
      confirmation: confirmationSchema,
      behaviour: z.enum(['runs', 'asks', 'depends']),
      fingerprint: z.string(),
    }),
  ),
  refused: z.array(z.object({ remoteName: z.string(), reason: z.enum(admissionReasons) })),
  allowlistedButAbsent: z.array(z.string()),
  writeAllowedButNotAllowlisted: z.array(z.string()),
});

export type Report = z.infer<typeof reportSchema>;

export function toReport(publisher: Publisher, admission: Admission, names: ReadonlyMap<string, string>): Report {
  const { entries, allowlistedButAbsent, writeAllowedButNotAllowlisted } = admission;
  const admitted = entries
    .filter(({ refusal }) => refusal === null)
    .map((entry) => {
      const { remoteName, definition, fingerprint, readOnly, grant } = entry;
      const { name, title, description, inputSchema } = toListing(publisher, entry, names.get(remoteName) ?? '');
      const { preview, writeShapedInputs } = inspect(entry, publisher.limits.maxDescriptionChars);
      return {
        toolId: toolId(publisher.id, remoteName),
        publishedName: name,
        remoteName,
        title,
        description,
        inputSchema,
        declaredAnnotations: definition.annotations ?? {},
        readOnly,
        writeAuthorized: grant?.writeAllowed === true,
        writeShapedInputs,
        confirmation: preview.confirmation,
        behaviour: preview.behaviour,
        fingerprint,
      };
    });
  const refused = entries.flatMap(({ remoteName, refusal }) => (refusal ? [{ remoteName, reason: refusal }] : []));
  return { admitted, refused, allowlistedButAbsent, writeAllowedButNotAllowlisted };
}
