import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Code } from '@/components/ui/code-block';
import type { CallItem } from '@/lib/operations/activity/items';
import type { CallRefusal } from '@/lib/policy/admission/call-refusals';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import type { LostReason } from '@/lib/upstream/dispatch';
import { outcomeWords } from './call-outcome';
import { explainOutcome } from './explain-outcome';

/** The page on which the remedy is applied. */
function remedyPage({ reason, connectionId, agentId, toolId }: CallItem): [label: string, href: string] | undefined {
  const onConnection = (label: string, path = ''): [string, string] | undefined =>
    connectionId ? [label, `/connections/${connectionId}${path}`] : undefined;
  switch (reason as CallRefusal | LostReason) {
    case 'not-in-operator-allowlist':
    case 'awaiting-review':
    case 'agent-read-only':
    case 'write-on-read-only-tool':
      return onConnection(
        'Open the tool picker',
        `/tools?${new URLSearchParams({ q: parseToolId(toolId)?.remoteName ?? '' })}`,
      );
    case 'definition-changed':
      return onConnection('Review the change', '/changes');
    case 'allowlisted-but-absent':
    case 'missing-or-invalid-input-schema':
      return onConnection('Open the report', '/report');
    case 'blocked-by-rule':
      return onConnection('Open the rules', '/rules');
    case 'connection-tool-cap-reached':
    case 'timeout':
      return onConnection('Open the limits', '/settings#limits');
    case 'connection-down':
    case 'connection-lost':
    case 'connection-off':
    case 'connection-paused':
    case 'connection-needs-sign-in':
      return onConnection('Open the connection');
    case 'connection-out-of-scope':
    case 'agent-paused':
    case 'rate-limited':
      return ['Open the agent', `/agents/${agentId}`];
    case 'too-many-pending-cards':
      return ['Open the cards', '/approvals'];
    default:
      return undefined;
  }
}

export function OutcomeNotice({ call }: { call: CallItem }) {
  const explanation = explainOutcome(call);
  if (!explanation) return null;
  const { tone, icon } = outcomeWords[call.status];
  const [label, href] = remedyPage(call) ?? [];
  return (
    <Callout
      tone={tone === 'ok' ? 'warn' : tone}
      icon={icon}
      title={
        <>
          {explanation.cause} {call.reason && call.status !== 'withheld' && <Code>{call.reason}</Code>}
        </>
      }
      action={
        href && (
          <ButtonLink size="sm" href={href}>
            {label}
          </ButtonLink>
        )
      }
    >
      {explanation.remedy}
    </Callout>
  );
}
