import { ShieldAlert, ShieldCheck, ShieldQuestionMark } from 'lucide-react';
import { Status } from '@/components/ui/badge';
import { RelativeTime } from '@/components/ui/time';
import type { OutputOf } from '@/lib/operations/perform';

export type Chain = OutputOf<'getChain'>;

export function ChainStatus({ lastVerification: last }: Pick<Chain, 'lastVerification'>) {
  if (!last) return <Status icon={<ShieldQuestionMark />}>Log not verified yet</Status>;
  return (
    <Status tone={last.problem ? 'warn' : 'ok'} icon={last.problem ? <ShieldAlert /> : <ShieldCheck />}>
      <span>
        {last.problem ? 'Verification failed' : 'Verified'} <RelativeTime at={last.at} />
      </span>
    </Status>
  );
}
