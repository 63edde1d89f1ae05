import { connectionChoices } from '@/app/_server/connection-choices';
import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { InvitationTable } from '@/components/people/invitation-table';
import { InvitePerson } from '@/components/people/invite-person';
import { PeopleTable } from '@/components/people/people-table';
import { SingleSignOnPanel } from '@/components/people/single-sign-on-panel';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'People' };

export default async function PeoplePage() {
  const [person, people, invitations, singleSignOn, connections] = await Promise.all([
    viewer(),
    query('listPeople', {}),
    query('listInvitations', {}),
    query('getSingleSignOn', {}),
    connectionChoices(),
  ]);
  const canManage = can(person, 'admin.people.manage');
  return (
    <>
      <Panel
        flush
        title="People"
        description="Owners do everything, approvers decide cards, and auditors read."
        actions={canManage && <InvitePerson connections={connections} />}
      >
        <PeopleTable people={people.items} viewerId={person.id} canManage={canManage} connections={connections} />
      </Panel>
      {invitations.items.length > 0 && (
        <Panel flush title="Open invitations" description="If a link is lost, invite the same address again.">
          <InvitationTable invitations={invitations.items} canManage={canManage} />
        </Panel>
      )}
      <SingleSignOnPanel {...singleSignOn} canManage={canManage} />
    </>
  );
}
