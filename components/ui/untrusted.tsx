import clsx from 'clsx';
import { showHidden } from '@/lib/policy/text';

/** Text from a server or an agent: hidden characters are shown, and it cannot reorder or widen what is around it. */
export function Untrusted({ text, mono, className }: { text: string; mono?: boolean; className?: string }) {
  return (
    <bdi dir="ltr" className={clsx('wrap-anywhere', mono && 'font-mono text-[0.93em]', className)}>
      {showHidden(text)}
    </bdi>
  );
}
