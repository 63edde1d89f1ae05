import { Hand, Play, Split } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import type { Tool } from './picks';

export const claims = ['reads', 'writes', 'destructive', 'nothing'] as const;

/** What the server says of its tool. Only an explicit read-only hint counts as "reads". */
export function claimOf(tool: Tool): (typeof claims)[number] {
  if (tool.destructiveDeclared) return 'destructive';
  if (tool.writeDeclared) return 'writes';
  return tool.declaredAnnotations.readOnlyHint ? 'reads' : 'nothing';
}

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

export function ClaimBadge({ tool }: { tool: Tool }) {
  const claim = claimOf(tool);
  return <Badge tone={claim === 'destructive' ? 'danger' : 'neutral'}>Server says: {claim}</Badge>;
}
