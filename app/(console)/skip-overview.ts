import { redirect } from 'next/navigation';
import { viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';

/** Whoever may not read the overview starts at their cards. */
export async function skipOverview(): Promise<void> {
  if (!can(await viewer(), 'console.read')) redirect('/approvals');
}
