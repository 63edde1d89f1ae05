import { exemptionFor } from '@/app/_server/exemption';
import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { FindingList } from '@/components/screens/finding-list';
import { KeptStatus } from '@/components/screens/kept-status';
import { KeptText } from '@/components/screens/kept-text';
import { ReleaseNotice } from '@/components/screens/release-notice';
import { Code } from '@/components/ui/code-block';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';
import { LocalTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import { parseToolId } from '@/lib/policy/admission/tool-id';

export const metadata = { title: 'Withheld result' };

export default async function WithheldResultPage({ params }: { params: Promise<{ callId: string }> }) {
  const result = await query('getWithheldResult', { callId: (await params).callId });
  const { callId, toolId, findings } = result;
  const isOwner = can(await viewer(), 'results.reveal');
  const remoteName = parseToolId(toolId)?.remoteName ?? toolId;

  return (
    <>
      <PageHeader
        back={{ href: '/screens', label: 'Screens' }}
        title={
          <>
            Result of <Untrusted text={remoteName} mono />
          </>
        }
        status={<KeptStatus {...result} />}
      />
      <ReleaseNotice result={result} canRelease={isOwner} />
      <KeptText callId={callId} canReveal={isOwner} />
      <Panel flush title="What was found">
        <FindingList findings={findings} withheldBy={result.screen} exemption={await exemptionFor(toolId)} />
      </Panel>
      <Panel title="The call">
        <Facts>
          <Fact label="Tool">
            <Code>{toolId}</Code>
          </Fact>
          <Fact label="Agent">
            <Untrusted text={result.agentName} />
          </Fact>
          <Fact label="Ran">
            <Link href={`/activity/${callId}`} className="link">
              <LocalTime at={result.at} /> in Activity
            </Link>
          </Fact>
          <Fact label="Kept until">
            <LocalTime at={result.expiresAt} />
          </Fact>
        </Facts>
      </Panel>
    </>
  );
}
