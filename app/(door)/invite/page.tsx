import { type DoorPageProps, doorState } from '@/app/(door)/door-state';
import { InvitationForm } from '@/components/door/invitation-form';

export const metadata = { title: 'Invitation' };

export default async function InvitationPage({ searchParams }: DoorPageProps) {
  const { token } = await searchParams;
  return <InvitationForm token={String(token)} singleSignOn={(await doorState()).singleSignOn} />;
}
