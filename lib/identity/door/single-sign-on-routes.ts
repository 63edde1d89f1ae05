import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { z } from 'zod';
import { countAttempt } from '@/lib/identity/attempts';
import { type Auth, createAuth } from '@/lib/identity/auth';
import { emailSchema, nameSchema } from '@/lib/identity/fields';
import {
  callbackPath,
  discoveryUrl,
  linkProviderUser,
  type Provider,
  providerId,
  singleSignOnSetting,
} from '@/lib/identity/single-sign-on';
import { Fault } from '@/lib/policy/fault';
import { addressOf, forward, forwardAs, type Routes, readForm, type Visit } from './visit';

const profileSchema = z.object({
  sub: z.string().regex(/^[ -~]{1,255}$/),
  email: emailSchema,
  name: nameSchema.optional().catch(undefined),
});

function providerPlugin({ db }: Visit, provider: Provider) {
  return genericOAuth({
    config: [
      {
        providerId,
        discoveryUrl: discoveryUrl(provider.issuer),
        clientId: provider.clientId,
        clientSecret: db.cipher.open(provider.sealedClientSecret),
        scopes: ['openid', 'email', 'profile'],
        requireIdTokenVerification: true,
        disableSignUp: true,
        async mapProfileToUser(profile) {
          const { data } = profileSchema.safeParse(profile);
          if (data && (profile.emailVerified || provider.trustEmails)) {
            const { sub: subject, email, name = email } = data;
            await db.transact((tx) => linkProviderUser(tx, { subject, email, name }));
          }
          return {};
        },
      },
    ],
  });
}

// An instance of its own: it fetches from the provider as it starts, and passwords must work while that is down.
const instances = new WeakMap<Auth, { settings: string; auth: Auth }>();

async function withProvider(visit: Visit): Promise<Visit> {
  const provider = await singleSignOnSetting.read(visit.db.prisma);
  if (!provider) throw new Fault('not-found', 'Single sign-on is not set up.');
  const settings = JSON.stringify(provider);
  const known = instances.get(visit.auth);
  const auth = known?.settings === settings ? known.auth : await createAuth(visit, [providerPlugin(visit, provider)]);
  instances.set(visit.auth, { settings, auth });
  return { ...visit, auth };
}

export const singleSignOnRoutes: Routes = {
  async 'POST /api/auth/sign-in/sso'(visit) {
    const { next } = readForm(visit, z.object({ next: z.string().max(8000).startsWith('/').default('/') }));
    await countAttempt(visit.db, [{ key: `single sign-on from ${addressOf(visit)}`, max: 300 }]);
    const response = await forwardAs(await withProvider(visit), '/sign-in/social', {
      provider: providerId,
      callbackURL: visit.url.origin + next,
      errorCallbackURL: `${visit.url.origin}/sign-in?${new URLSearchParams({ next })}`,
    });
    if (response.status !== 404) return response;
    throw new Fault('unavailable', 'The single sign-on provider did not answer. Try again, or use a password.');
  },

  [`GET ${callbackPath}`]: async (visit: Visit) => forward(await withProvider(visit)),
};
