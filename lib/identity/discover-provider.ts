import { z } from 'zod';
import { Fault } from '@/lib/policy/fault';
import { createGuardedFetch } from '@/lib/upstream/guarded-fetch';
import { loopbackNames } from './origins';

const discoveryUrl = (issuer: string) => `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;

const secureUrl = z
  .url({ protocol: /^https?$/, abort: true, error: 'must be an https:// address' })
  .max(500)
  .refine((url) => new URL(url).protocol === 'https:' || loopbackNames.includes(new URL(url).hostname), {
    error: 'must be an https:// address',
  });

/** People paste the discovery document's address as often as the issuer's. */
export const issuerSchema = secureUrl.overwrite((url) => url.replace(/\/\.well-known\/openid-configuration$/, ''));

const documentSchema = z.object({
  issuer: secureUrl,
  authorization_endpoint: secureUrl,
  token_endpoint: secureUrl,
  jwks_uri: secureUrl,
  userinfo_endpoint: secureUrl.optional().catch(undefined),
  id_token_signing_alg_values_supported: z.array(z.string()).min(1),
});

/** The configuration of the OpenID Connect provider at `issuer`, and the `fetch` for the addresses that it names. */
export async function discoverProvider(issuer: string) {
  const url = discoveryUrl(issuer);
  const refuse = (problem: string) => new Fault('invalid-input', `issuer: ${url} ${problem}.`);
  const fetchGuarded = createGuardedFetch({ ownHost: new URL(url).hostname });
  const response = await fetchGuarded(url).catch((error: Error) => {
    throw error instanceof Fault ? error : refuse('could not be reached');
  });
  const document = documentSchema.safeParse(await response.json().catch(() => undefined));
  if (!response.ok) throw refuse(`answered with status ${response.status}`);
  if (!document.success) throw refuse('is not an OpenID Connect configuration with https endpoints');
  if (discoveryUrl(document.data.issuer) !== url) throw refuse(`names another issuer, ${document.data.issuer}`);
  return { document: document.data, fetchGuarded };
}
