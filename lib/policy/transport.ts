import { z } from 'zod';

const strings = z.record(z.string().min(1), z.string());

const remote = {
  url: z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' }),
  headers: strings.optional(),
  /** A client that was registered with the server's authorization server beforehand. */
  oauth: z
    .strictObject({ clientId: z.string().min(1), clientSecret: z.string().optional(), scope: z.string().optional() })
    .optional(),
};

/** How to reach a server. It holds credentials, so it is sealed at rest and masked on its way out. */
export const transportSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('stdio'),
    command: z.string().min(1),
    args: z.array(z.string()).optional(),
    env: strings.optional(),
    cwd: z.string().min(1).optional(),
  }),
  z.strictObject({ type: z.literal('http'), ...remote }),
  z.strictObject({ type: z.literal('sse'), ...remote }),
]);

export type Transport = z.infer<typeof transportSchema>;
