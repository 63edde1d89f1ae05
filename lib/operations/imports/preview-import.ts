import { z } from 'zod';
import { isTooLarge, readClientConfig, tooLargeMessage } from '@/lib/client-configs/read-config';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';
import { limits } from '@/lib/policy/limits';
import { transportSchema } from '@/lib/policy/transport';

const connection = z.object({
  id: z.string(),
  label: z.string(),
  transport: transportSchema,
  enabled: z.boolean(),
  missing: z.array(z.string()),
  ignored: z.array(z.string()),
  template: transportSchema.optional(),
  taken: z.boolean().optional(),
  alternative: z.boolean().optional(),
  connectTimeoutSeconds: z.number().optional(),
  callTimeoutSeconds: z.number().optional(),
});

const problem = z.object({
  message: z.string(),
  entry: z.string().optional(),
  line: z.int().optional(),
  column: z.int().optional(),
});

export const previewImport = defineOperation({
  route: 'POST /import/preview',
  summary: 'Read a client’s config file into connections. Starts, stores and logs nothing',
  permission: 'admin.integrations.manage',
  input: z.strictObject({ text: z.string() }),
  output: z.object({ connections: z.array(connection), problems: z.array(problem) }),
  // Escaping the file as a JSON string can triple it.
  maxBodyBytes: 3 * limits.importBytes + 1024,
  async run({ db }, { text }) {
    if (isTooLarge(text)) throw new Fault('too-large', tooLargeMessage);
    const existing = await db.prisma.connection.findMany({ select: { id: true } });
    return readClientConfig(text, new Set(existing.map(({ id }) => id)));
  },
});
