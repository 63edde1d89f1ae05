import { Ban, CircleHelp, Clock, Hourglass, KeyRound, ListChecks, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from '@/components/ui/spinner';
import type { Tone } from '@/components/ui/tone';
import type { CardView } from './card-view';

const kinds = {
  delete: { label: 'Deletes', icon: <Trash2 /> },
  send: { label: 'Reaches people', icon: <Send /> },
  access: { label: 'Changes access', icon: <KeyRound /> },
  unknown: { label: 'Effect unknown', icon: <CircleHelp /> },
  rule: { label: "An owner's rule", icon: <ListChecks /> },
};

export function kindOf({ category, irreversible }: Pick<CardView, 'category' | 'irreversible'>) {
  const tone: Tone = irreversible ? 'danger' : category === 'unknown' || category === 'delete' ? 'warn' : 'accent';
  return { ...kinds[category ?? 'rule'], tone };
}

interface Standing {
  label: string;
  detail: string;
  tone: Tone;
  icon?: ReactNode;
}

/** Where a card stands, in words. */
export function standingOf({
  status,
  outcome,
  obstacle,
  decidedAt,
}: Pick<CardView, 'status' | 'outcome' | 'obstacle' | 'decidedAt'>): Standing {
  switch (status) {
    case 'pending':
      return {
        label: 'Waiting',
        detail: 'An owner or an approver can decide it.',
        tone: 'accent',
        icon: <Hourglass />,
      };
    case 'approved': {
      const detail = obstacle?.cause ?? 'It runs when the agent asks for it again.';
      return { label: 'Approved, not run yet', detail, tone: 'warn', icon: <Clock /> };
    }
    case 'claimed':
      return { label: 'Running', detail: 'It was sent to the server, once.', tone: 'accent', icon: <Spinner /> };
    case 'declined':
      return { label: 'Declined', detail: 'It did not run.', tone: 'neutral', icon: <Ban /> };
    case 'expired': {
      const detail = decidedAt
        ? 'The agent never came back for it. It did not run.'
        : 'Nobody decided in time. It did not run.';
      return { label: 'Expired', detail, tone: 'neutral', icon: <Clock /> };
    }
    case 'void':
      return { label: 'Void', detail: `It did not run. ${obstacle?.cause ?? ''}`, tone: 'neutral', icon: <Ban /> };
    case 'done':
      if (outcome === 'ran') return { label: 'Ran once', detail: 'The server answered.', tone: 'ok' };
      if (outcome === 'withheld')
        return { label: 'Ran, result withheld', detail: 'A screen held its result back.', tone: 'warn' };
      return {
        label: 'Outcome unknown',
        detail: 'It was sent, and no usable answer came. It may have run.',
        tone: 'warn',
      };
  }
}
