import { Bot, ChevronRight, CircleCheck, Clock, FileDiff, Inbox, KeyRound, ShieldAlert, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Summary } from '@/components/cards/summary';
import { isSampleAgent } from '@/components/first-run/sample-shop';
import { plural } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { type Tone, tones } from '@/components/ui/tone';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';

interface Need {
  href: string;
  icon: ReactNode;
  tone: Tone;
  title: string;
  detail: ReactNode;
}

interface Situation {
  attention: OutputOf<'getAttention'>;
  /** Of the card that has waited longest. */
  oldestSummary?: string;
  connections: OutputOf<'listConnections'>['items'];
  agents: OutputOf<'listAgents'>['items'];
}

function connectionNeeds({
  id,
  label,
  status,
  error,
  changedCount,
  awaitingReviewCount,
}: Situation['connections'][number]) {
  const [href, tone] = [`/connections/${id}`, 'warn' as const];
  return [
    changedCount > 0 && {
      href: `${href}/changes`,
      icon: <FileDiff />,
      tone,
      title: `${plural(changedCount, 'tool has', 'tools have')} changed on ${label}`,
      detail: 'A changed tool is withheld until it is reviewed.',
    },
    awaitingReviewCount > 0 && {
      href: `${href}/report`,
      icon: <FileDiff />,
      tone,
      title: `${plural(awaitingReviewCount, 'tool awaits', 'tools await')} review on ${label}`,
      detail: 'Picked by name, but nobody has seen the definition yet.',
    },
    status === 'down' && {
      href,
      icon: <Unplug />,
      tone,
      title: `${label} is down`,
      detail: <Untrusted text={error ?? ''} />,
    },
    status === 'needs-sign-in' && {
      href,
      icon: <KeyRound />,
      tone,
      title: `${label} needs a sign-in`,
      detail: 'Its tools fail until an owner signs in.',
    },
  ];
}

/** Most urgent first. */
export function needsOf({ attention, oldestSummary = '', connections, agents }: Situation): Need[] {
  const { pendingCards, approvedNotRun, withheldResults } = attention;
  const own = agents.filter((agent) => !isSampleAgent(agent));
  const silent = own.every(({ lastSeenAt }) => lastSeenAt === null) ? own[0] : undefined;
  const needs: (Need | false | undefined)[] = [
    pendingCards > 0 && {
      href: '/approvals',
      icon: <Inbox />,
      tone: 'accent',
      title: `${plural(pendingCards, 'call is', 'calls are')} waiting for approval`,
      detail: <Summary text={pendingCards > 1 ? `Oldest: ${oldestSummary}` : oldestSummary} />,
    },
    approvedNotRun > 0 && {
      href: '/approvals?view=approved',
      icon: <Clock />,
      tone: 'warn',
      title: `${plural(approvedNotRun, 'approved call has', 'approved calls have')} not run`,
      detail: 'An approved call runs when its agent asks again.',
    },
    withheldResults > 0 && {
      href: '/screens',
      icon: <ShieldAlert />,
      tone: 'warn',
      title: `${plural(withheldResults, 'result is', 'results are')} withheld`,
      detail: 'The call ran, and a screen kept its answer from the agent.',
    },
    ...connections.filter(({ enabled }) => enabled).flatMap(connectionNeeds),
    silent && {
      href: `/agents/${silent.id}`,
      icon: <Bot />,
      tone: 'neutral',
      title: `${silent.name} has made no call yet`,
      detail: 'Paste its set-up into your client, and ask for something that needs a tool.',
    },
  ];
  return needs.filter((need) => typeof need === 'object');
}

export function Needs({ needs }: { needs: Need[] }) {
  if (needs.length === 0) {
    return (
      <Panel>
        <div className="flex items-center gap-3">
          <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-ok-soft text-ok-ink">
            <CircleCheck />
          </span>
          <div>
            <h2 className="font-semibold">Nothing needs you now</h2>
            <p className="text-muted text-sm">
              No card is waiting, no tool has changed, no result is withheld and no server is down.
            </p>
          </div>
        </div>
      </Panel>
    );
  }
  return (
    <Panel flush title="Needs you now">
      <ul className="divide-y">
        {needs.map(({ href, icon, tone, title, detail }) => (
          <li key={href}>
            <Link href={href} className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-canvas sm:px-5">
              <span
                className={`grid size-9 shrink-0 place-items-center rounded-lg ${tones[tone].soft} ${tones[tone].ink}`}
              >
                {icon}
              </span>
              <span className="min-w-0 flex-1">
                <Untrusted text={title} className="block font-medium" />
                <span className="line-clamp-2 text-muted text-sm">{detail}</span>
              </span>
              <ChevronRight className="text-faint" />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
