import { z } from 'zod';
import { countAttempt } from '@/lib/identity/attempts';
import { type Auth, createAuth } from '@/lib/identity/auth';
import { callbackPath, providerId, singleSignOnSetting } from '@/lib/identity/single-sign-on';
import { Fault } from '@/lib/policy/fault';
import { providerPlugin } from './provider-plugin';
import { addressOf, forward, forwardAs, type Routes, readForm, type Visit } from './visit';

// An instance of its own: it fetches from the provider as it starts, and passwords must work while that is down.
const instances = new WeakMap<Auth, { settings: string; auth: Auth }>();

async function withProvider(visit: Visit): Promise<Visit> {
  const provider = await singleSignOnSetting.read(visit.db.prisma);
  if (!provider) throw new Fault('not-found', 'Single sign-on is not set up.');
  const settings = JSON.stringify(provider);
  const known = instances.get(visit.auth);
  if (known?.settings === settings) return { ...visit, auth: known.auth };
  const plugin = await providerPlugin(visit, provider).catch((cause: Error) => {
    visit.log.warn({ cause: cause.message }, 'cannot reach the single sign-on provider');
    throw new Fault('unavailable', 'The single sign-on provider did not answer. Try again, or use a password.');
  });
  const auth = await createAuth(visit, [plugin]);
  instances.set(visit.auth, { settings, auth });
  return { ...visit, auth };
}

export const singleSignOnRoutes: Routes = {
  async 'POST /api/auth/sign-in/sso'(visit) {
    const { next } = readForm(visit, z.object({ next: z.string().max(8000).startsWith('/').default('/') }));
    await countAttempt(visit.db, [{ key: `single sign-on from ${addressOf(visit)}`, max: 300 }]);
    return forwardAs(await withProvider(visit), '/sign-in/social', {
      provider: providerId,
      callbackURL: visit.url.origin + next,
      errorCallbackURL: `${visit.url.origin}/sign-in?${new URLSearchParams({ next })}`,
    });
  },

  [`GET ${callbackPath}`]: async (visit: Visit) => forward(await withProvider(visit)),
};
