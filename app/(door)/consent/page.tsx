import { stringify } from 'node:querystring';
import { connectionChoices } from '@/app/_server/connection-choices';
import { viewer } from '@/app/_server/query';
import type { DoorPageProps } from '@/app/(door)/door-state';
import { can } from '@/components/console/can';
import { ConsentForm } from '@/components/door/consent-form';
import { DeadLink } from '@/components/door/door-card';

export const metadata = { title: 'Connect a client' };

export default async function ConsentPage({ searchParams }: DoorPageProps) {
  const person = await viewer();
  if (!can(person, 'admin.integrations.manage')) {
    return <DeadLink message={`Only an owner can connect a client, and you are signed in as an ${person.role}.`} />;
  }
  return <ConsentForm query={stringify(await searchParams)} connections={await connectionChoices()} />;
}
