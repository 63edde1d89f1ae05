import { ScrollText, SearchX } from 'lucide-react';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import type { Log } from './activity-href';

const unwritten = {
  calls: 'Every call that an agent makes appears here as it ends, whether it ran or not.',
  changes: 'Whatever a person or an admin token changes appears here, with who did it and when.',
};

/** `problem` says why the filters in the address could not be read. */
export function EmptyLog({ log, filtered, problem }: { log: Log; filtered: boolean; problem?: string }) {
  if (!filtered) {
    const action = log === 'calls' && <ButtonLink href="/agents">Connect an agent</ButtonLink>;
    return (
      <EmptyState icon={<ScrollText />} title={`No ${log} yet`} action={action}>
        {unwritten[log]}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={<SearchX />}
      title={problem ? 'The filters in this link cannot be read' : `No ${log} match`}
      action={<ButtonLink href={log === 'calls' ? '/activity' : '/activity/changes'}>Show all {log}</ButtonLink>}
    >
      {problem ?? 'Try other words or a longer period.'}
    </EmptyState>
  );
}
