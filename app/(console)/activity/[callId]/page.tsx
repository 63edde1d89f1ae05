import { exemptionFor } from '@/app/_server/exemption';
import { query } from '@/app/_server/query';
import { CallCard } from '@/components/activity/call-card';
import { CallFacts } from '@/components/activity/call-facts';
import { CallOutcome } from '@/components/activity/call-outcome';
import { CallTimeline } from '@/components/activity/call-timeline';
import { OutcomeNotice } from '@/components/activity/outcome-notice';
import { ToolName } from '@/components/activity/tool-name';
import { FindingList } from '@/components/screens/finding-list';
import { ButtonLink } from '@/components/ui/button';
import { CodeBlock } from '@/components/ui/code-block';
import { PageHeader } from '@/components/ui/page-header';
import { Panel } from '@/components/ui/panel';
import { type Finding, screenNames } from '@/lib/policy/results/finding';

export const metadata = { title: 'Call' };

const keptResults = new Map([
  ['withheld', 'Open the withheld result'],
  ['released', 'Open the released result'],
  ['redacted', 'Open the original result'],
]);

export default async function CallPage({ params }: { params: Promise<{ callId: string }> }) {
  const call = await query('getCall', { id: (await params).callId });
  const findings = call.findings.filter((each): each is Finding => screenNames.some((name) => name === each.screen));
  const [card, exemption] = await Promise.all([
    call.approval && query('getApproval', { id: call.approval.id }),
    findings.length > 0 ? exemptionFor(call.toolId) : undefined,
  ]);
  const kept = keptResults.get(call.keptResult ?? '');

  return (
    <>
      <PageHeader
        back={{ href: '/activity', label: 'Activity' }}
        title={<ToolName toolId={call.toolId} />}
        status={<CallOutcome status={call.status} reason={call.reason} />}
        actions={kept && <ButtonLink href={`/screens/withheld/${call.id}`}>{kept}</ButtonLink>}
      />
      <OutcomeNotice call={call} />
      {findings.length > 0 && (
        <Panel flush title="What the screens found">
          <FindingList
            findings={findings}
            withheldBy={screenNames.find((name) => name === call.reason)}
            exemption={exemption}
          />
        </Panel>
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="flex min-w-0 flex-col gap-6">
          {card && <CallCard card={card} callId={call.id} />}
          <Panel title="Arguments" description="As logged: with secrets redacted, and cut if they were long.">
            <CodeBlock label="arguments" text={JSON.stringify(call.arguments, null, 2)} />
          </Panel>
          <Panel title="Details">
            <CallFacts call={call} />
          </Panel>
        </div>
        <Panel title="Timeline">
          <CallTimeline call={call} />
        </Panel>
      </div>
    </>
  );
}
