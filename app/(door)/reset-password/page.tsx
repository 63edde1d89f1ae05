import type { DoorPageProps } from '@/app/(door)/door-state';
import { ResetForm } from '@/components/door/reset-form';

export const metadata = { title: 'Set a new password' };

export default async function ResetPasswordPage({ searchParams }: DoorPageProps) {
  const { token } = await searchParams;
  return <ResetForm token={String(token)} />;
}
