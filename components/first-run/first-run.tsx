import { Store } from 'lucide-react';
import { hasPicks } from '@/components/connections/connection';
import { ButtonLink } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Panel } from '@/components/ui/panel';
import type { OutputOf } from '@/lib/operations/perform';
import { isSampleAgent, sampleShopId } from './sample-shop';
import { SampleShopButton } from './sample-shop-button';
import { Step } from './step';

/** The sample shop ticks nothing off: the steps are about the owner's own servers. */
export function firstSteps(connections: OutputOf<'listConnections'>['items'], agents: OutputOf<'listAgents'>['items']) {
  const own = connections.filter(({ id }) => id !== sampleShopId);
  const toPick = own.find(({ offeredCount }) => offeredCount > 0) ?? own[0];
  return [
    {
      title: 'Add a server',
      about: "Paste its command or URL, choose a well-known one, or import your client's config.",
      done: own.length > 0,
      links: [
        { href: '/connections/import', label: 'Import a config' },
        { href: '/connections/new', label: 'Add a server' },
      ],
    },
    {
      title: 'Pick its tools',
      about: 'Agents get only the tools that you pick, as you saw them.',
      done: own.some(hasPicks),
      links: toPick ? [{ href: `/connections/${toPick.id}/tools`, label: 'Pick tools' }] : [],
    },
    {
      title: 'Connect an agent',
      about: 'Get a key and the set-up to paste into Claude, Cursor, VS Code, Codex or Gemini CLI.',
      done: agents.some((agent) => !isSampleAgent(agent)),
      links: [{ href: '/agents/new', label: 'Create an agent' }],
    },
  ];
}

export function FirstRun({ steps }: { steps: ReturnType<typeof firstSteps> }) {
  const next = steps.find(({ done }) => !done);
  return (
    <>
      <Panel flush>
        <ol aria-label="First steps" className="divide-y">
          {steps.map((step, index) => (
            <Step
              key={step.title}
              number={index + 1}
              title={step.title}
              about={step.about}
              state={step.done ? 'done' : step === next ? 'next' : 'later'}
              action={
                step === next &&
                step.links.map(({ href, label }, position) => (
                  <ButtonLink
                    key={href}
                    href={href}
                    variant={position === step.links.length - 1 ? 'primary' : 'secondary'}
                  >
                    {label}
                  </ButtonLink>
                ))
              }
            />
          ))}
        </ol>
      </Panel>
      <Callout icon={<Store />} title="See it work first" action={<SampleShopButton />}>
        A made-up shop on this machine, with a database, email and tickets. One click to your first card.
      </Callout>
    </>
  );
}
