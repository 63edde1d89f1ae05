import { redirect } from 'next/navigation';
import { type DoorPageProps, doorState } from '@/app/(door)/door-state';
import { SetupForm } from '@/components/door/setup-form';

export const metadata = { title: 'Create the owner account' };

export default async function SetupPage({ searchParams }: DoorPageProps) {
  const { token } = await searchParams;
  if (typeof token !== 'string' || (await doorState()).hasOwner) redirect('/sign-in');
  return <SetupForm token={token} />;
}
