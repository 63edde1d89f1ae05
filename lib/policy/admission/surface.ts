import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { categories } from '@/lib/policy/classifier/verdict';
import { screenDefinition } from '@/lib/policy/results/screen-definition';
import { type Admission, type Entry, isNameless } from './admit';
import { declarations } from './hints';
import { inspect } from './inspect';
import { type Publisher, toListing } from './listing';
import { cleanProse } from './prose';
import { admissionReasons } from './refusals';
import { confirmationSchema, hintsSchema } from './report';

export const surfaceRowSchema = z.object({
  remoteName: z.string(),
  publishedName: z.string().nullable().describe('Null for an invalid or repeated name, which cannot be picked'),
  title: z.string().optional(),
  description: z.string(),
  inputSchema: z.record(z.string(), z.unknown()),
  validSchema: z.boolean(),
  declaredAnnotations: hintsSchema,
  writeDeclared: z.boolean(),
  destructiveDeclared: z.boolean(),
  hintsAbsent: z.boolean(),
  allowlisted: z.boolean(),
  writeAllowed: z.boolean(),
  pickedReadOnly: z.boolean().describe("The owner's choice"),
  readOnly: z.boolean().describe('Picked as read only, and the server does not contradict that'),
  admitted: z.boolean(),
  refusalReason: z.enum(admissionReasons).nullable(),
  fingerprint: z.string(),
  findings: z.array(z.object({ screen: z.string(), rule: z.string(), excerpt: z.string().optional() })),
  preview: z.object({
    confirmation: confirmationSchema,
    category: z.enum(categories).nullable(),
    behaviour: z.enum(['runs', 'asks', 'depends']),
    explanation: z.string(),
  }),
});

export type SurfaceRow = z.infer<typeof surfaceRowSchema>;

// The picker asks again at every live update, and screening is most of the work.
const screened = new LRUCache<string, SurfaceRow['findings']>({ max: 20_000 });

function findingsOf({ definition, fingerprint }: Entry) {
  // Hints hold no text, so the fingerprint covers all that is screened.
  const findings = screened.get(fingerprint) ?? screenDefinition(definition);
  screened.set(fingerprint, findings);
  return findings;
}

/** A row for each tool on offer, in the server's order. */
export function toSurface(
  publisher: Publisher,
  admission: Admission,
  names: ReadonlyMap<string, string>,
): SurfaceRow[] {
  return admission.entries.map((entry) => {
    const { remoteName, definition, grant, refusal } = entry;
    const publishedName = isNameless(entry) ? null : (names.get(remoteName) ?? null);
    const { title, inputSchema } = toListing(publisher, entry, publishedName ?? '');
    return {
      remoteName,
      publishedName,
      title,
      description: cleanProse(definition.description ?? '', publisher.limits.maxDescriptionChars),
      inputSchema,
      validSchema: entry.validSchema,
      declaredAnnotations: definition.annotations ?? {},
      ...declarations(definition.annotations),
      allowlisted: grant?.allowed === true,
      writeAllowed: grant?.writeAllowed === true,
      pickedReadOnly: grant?.readOnly === true,
      readOnly: entry.readOnly,
      admitted: refusal === null,
      refusalReason: refusal,
      fingerprint: entry.fingerprint,
      findings: findingsOf(entry),
      preview: inspect(entry, publisher.limits.maxDescriptionChars).preview,
    };
  });
}
