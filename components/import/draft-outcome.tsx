import { Clock } from 'lucide-react';
import { Badge, Status } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Spinner } from '@/components/ui/spinner';
import type { Draft } from './draft';

const outcomes = {
  connected: { tone: 'ok', words: 'Connected', next: 'Pick tools', path: '/tools' },
  connecting: { tone: 'neutral', words: 'Still connecting', next: 'Open', path: '' },
  'needs-sign-in': { tone: 'warn', words: 'Needs sign-in', next: 'Sign in', path: '' },
  down: { tone: 'warn', words: 'Added, but down', next: 'Fix', path: '/settings' },
  off: { tone: 'neutral', words: 'Added, switched off', next: 'Open', path: '' },
} as const;

/** Where a server stands, and the way on from there. */
export function DraftOutcome({ draft: { id, found, progress, added } }: { draft: Draft }) {
  if (progress === 'waiting') return <Status icon={<Clock />}>Waiting</Status>;
  if (progress === 'connecting') return <Status icon={<Spinner />}>Connecting</Status>;
  if (!added) {
    return (
      <>
        {found.taken && id === found.id && <Badge tone="warn">ID taken</Badge>}
        {found.alternative && <Badge>Another way to the same server</Badge>}
        {!found.enabled && <Badge>Stays switched off</Badge>}
      </>
    );
  }
  const { tone, words, next, path } = outcomes[added.status];
  return (
    <>
      <Status tone={tone}>{words}</Status>
      <ButtonLink size="sm" href={`/connections/${added.id}${path}`} aria-label={`${next}: ${found.label}`}>
        {next}
      </ButtonLink>
    </>
  );
}
