import { z } from 'zod';
import type { Database } from '@/lib/db/database';
import { countAttempt } from '@/lib/identity/attempts';
import { nameSchema } from '@/lib/identity/fields';
import { clientRoute } from './client-route';
import { addressOf, forwardAs, readForm } from './visit';

const words = z.array(z.string().max(100)).max(10).optional();

/** All that is kept of a registration. Every grant has the same scopes, and its addresses tell a client's kind. */
const registration = z.object({
  redirect_uris: z.array(z.string().max(2000)).min(1).max(10),
  client_name: nameSchema.optional().catch(undefined),
  token_endpoint_auth_method: z.string().optional(),
  grant_types: words,
  response_types: words,
  jwks: z.unknown().optional(),
});

/** Anyone may register, so only the newest thousand clients that no owner has admitted are kept. */
const forgetUnusedClients = ({ prisma }: Database) => prisma.$executeRaw`
  DELETE FROM "OauthClient" WHERE id IN (
    SELECT id FROM "OauthClient" AS client
    WHERE NOT EXISTS (SELECT FROM "Agent" WHERE "oauthClientId" = client."clientId")
    ORDER BY "createdAt" DESC OFFSET 1000)`;

export const registrationRoute = clientRoute('POST', '/api/auth/oauth2/register', async (visit) => {
  const metadata = readForm(visit, registration);
  await countAttempt(visit.db, [{ key: `registration from ${addressOf(visit)}`, max: 60 }]);
  await forgetUnusedClients(visit.db);
  return forwardAs(visit, '/oauth2/register', metadata);
});
