import { Ban, CircleHelp, CircleX, CopyCheck, EyeOff, Hourglass, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Status } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tone';
import type { CallStatus } from '@/lib/policy/outcome';

export const outcomeWords: Record<CallStatus, { label: string; tone: Tone; icon?: ReactNode }> = {
  ran: { label: 'Ran', tone: 'ok' },
  running: { label: 'Running', tone: 'accent', icon: <Hourglass /> },
  duplicate: { label: 'Duplicate', tone: 'neutral', icon: <CopyCheck /> },
  withheld: { label: 'Withheld', tone: 'warn', icon: <EyeOff /> },
  refused: { label: 'Refused', tone: 'warn', icon: <Ban /> },
  pending: { label: 'Told to wait', tone: 'accent', icon: <Hourglass /> },
  declined: { label: 'Declined', tone: 'neutral', icon: <CircleX /> },
  failed: { label: 'Failed', tone: 'warn', icon: <Unplug /> },
  unknown: { label: 'Unknown', tone: 'warn', icon: <CircleHelp /> },
};

export function CallOutcome({ status, reason }: { status: CallStatus; reason?: string | null }) {
  if (status === 'ran' && reason === 'tool-error') return <Status tone="warn">Ran, with an error</Status>;
  // An entry that was tampered with may hold any status, and must still be readable.
  const { label, ...look } = Object.hasOwn(outcomeWords, status) ? outcomeWords[status] : outcomeWords.unknown;
  return <Status {...look}>{label}</Status>;
}
