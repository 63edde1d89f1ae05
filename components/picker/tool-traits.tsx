import { Hand, Play, Split } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import type { Tool } from './picks';

export const claims = ['reads', 'writes', 'destructive', 'nothing'] as const;

export const behaviours = {
  runs: { label: 'Runs', icon: <Play />, tone: 'neutral' },
  asks: { label: 'Asks you first', icon: <Hand />, tone: 'accent' },
  depends: { label: 'Depends on the arguments', icon: <Split />, tone: 'accent' },
} as const;

export function BehaviourBadge({ behaviour, title }: { behaviour: keyof typeof behaviours; title?: string }) {
  const { label, icon, tone } = behaviours[behaviour];
  return (
    <Badge tone={tone} icon={icon} title={title}>
      {label}
    </Badge>
  );
}

export function ClaimBadge({ tool: { claim } }: { tool: Tool }) {
  return <Badge tone={claim === 'destructive' ? 'danger' : 'neutral'}>Server says: {claim}</Badge>;
}
