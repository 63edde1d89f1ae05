import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import { discoverProvider, issuerSchema } from '@/lib/identity/discover-provider';
import { nameSchema } from '@/lib/identity/fields';
import { lockPeopleAs } from '@/lib/identity/people';
import { providerId, singleSignOnSetting } from '@/lib/identity/single-sign-on';
import { defineOperation } from '@/lib/operations/define';
import { Fault } from '@/lib/policy/fault';

export const saveSingleSignOn = defineOperation({
  route: 'PUT /single-sign-on',
  summary: 'Set the OpenID Connect provider. Without `clientSecret`, the stored one stays while the issuer does.',
  permission: 'admin.people.manage',
  input: z.strictObject({
    label: nameSchema,
    issuer: issuerSchema,
    clientId: z.string().trim().min(1).max(500),
    clientSecret: z.string().trim().min(1).max(4000).optional(),
    trustEmails: z.boolean().default(false),
  }),
  async run({ db, actor }, { clientSecret, ...given }) {
    const settings = { ...given, issuer: (await discoverProvider(given.issuer)).document.issuer };
    await db.transact(async (tx) => {
      await lockPeopleAs(tx, actor);
      const stored = await singleSignOnSetting.read(tx.prisma);
      const kept = stored?.issuer === settings.issuer ? stored : undefined;
      const sealedClientSecret = clientSecret ? db.cipher.seal(clientSecret) : kept?.sealedClientSecret;
      if (!sealedClientSecret) throw new Fault('invalid-input', 'clientSecret: is needed for a new provider.');
      // A user's id means nothing at another provider, where it may be somebody else's.
      if (!kept) await tx.prisma.account.deleteMany({ where: { providerId } });
      await singleSignOnSetting.write(tx.prisma, { ...settings, sealedClientSecret });
      await recordChange(tx, {
        actor,
        action: 'single-sign-on.saved',
        subject: settings.label,
        summary: `Set up single sign-on through ${settings.label}`,
        details: settings,
      });
      tx.announce({ topic: 'settings' });
    });
    return settings;
  },
});
