import { z } from 'zod';
import { callbackPath, singleSignOnSetting } from '@/lib/identity/single-sign-on';
import { defineOperation } from '@/lib/operations/define';

export const getSingleSignOn = defineOperation({
  route: 'GET /single-sign-on',
  summary: 'Read the OpenID Connect provider’s settings, without its secret, and the redirect URI to register there.',
  permission: 'console.read',
  input: z.strictObject({}),
  async run({ db, publicUrl }) {
    const redirectUri = publicUrl + callbackPath;
    const stored = await singleSignOnSetting.read(db.prisma);
    if (!stored) return { redirectUri, provider: null };
    const { sealedClientSecret, ...provider } = stored;
    return { redirectUri, provider };
  },
});
