import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { recordChange } from '@/lib/audit/record-change';
import type { Transaction } from '@/lib/db/database';
import { defineSetting } from '@/lib/db/setting';
import { toPrincipal } from '@/lib/view/principals';
import { acceptInvitation } from './invitations';
import { lockPeople } from './people';

export const providerId = 'sso';
export const callbackPath = `/api/auth/callback/${providerId}` as const;

const providerSchema = z.object({
  label: z.string(),
  issuer: z.string(),
  clientId: z.string(),
  sealedClientSecret: z.string(),
  /** For a provider that sends no `email_verified`, and whose addresses only its administrators can set. */
  trustEmails: z.boolean(),
});

export type Provider = z.infer<typeof providerSchema>;

export const singleSignOnSetting = defineSetting('single-sign-on', providerSchema.nullable(), null);

/** Ties a provider's user to the person, or the open invitation, with their verified address. Nobody else gets in. */
export async function linkProviderUser(tx: Transaction, user: { subject: string; email: string; name: string }) {
  await lockPeople(tx);
  const { subject: accountId, email, name } = user;
  if (await tx.prisma.account.count({ where: { providerId, accountId } })) return;
  const invitation = await tx.prisma.invitation.findFirst({ where: { email, expiresAt: { gt: new Date() } } });
  // An address can pass to someone else at the provider; a person who is already tied to a user stays so.
  const person = invitation
    ? await acceptInvitation(tx, invitation, name)
    : await tx.prisma.person.findFirst({ where: { email, accounts: { none: { providerId } } } });
  if (!person) return;
  await tx.prisma.account.create({ data: { id: randomUUID(), providerId, accountId, userId: person.id } });
  await recordChange(tx, {
    actor: toPrincipal('person', person),
    action: 'person.single-sign-on-linked',
    subject: email,
    summary: `${person.name} began to use single sign-on`,
  });
}
