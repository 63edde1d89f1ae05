import { EyeOff } from 'lucide-react';
import { Status } from '@/components/ui/badge';
import type { OutputOf } from '@/lib/operations/perform';

export type KeptResult = OutputOf<'getWithheldResult'>;

export function KeptStatus({ screen, released }: Pick<KeptResult, 'screen' | 'released'>) {
  if (screen === null) return <Status icon={<EyeOff />}>Redacted</Status>;
  return released ? (
    <Status tone="ok">Released</Status>
  ) : (
    <Status tone="warn" icon={<EyeOff />}>
      Withheld
    </Status>
  );
}
