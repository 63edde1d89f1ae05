import { forbidden } from 'next/navigation';
import { viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { PhoneSteps } from '@/components/phone/phone-steps';
import { consoleRuntime } from '@/lib/server/console-runtime';

export const metadata = { title: 'Approve from your phone' };

export default async function PhonePage() {
  if (!can(await viewer(), 'approvals.decide')) forbidden();
  return <PhoneSteps publicUrl={consoleRuntime().publicUrl} />;
}
