import { CirclePause } from 'lucide-react';
import { Status } from '@/components/ui/badge';
import type { OutputOf } from '@/lib/operations/perform';

export type Agent = OutputOf<'getAgent'>;

export function AgentStatus({ status }: Pick<Agent, 'status'>) {
  if (status === 'active') return <Status tone="ok">Active</Status>;
  if (status === 'paused') return <Status icon={<CirclePause />}>Paused</Status>;
  return <Status tone="warn">Stopped</Status>;
}
