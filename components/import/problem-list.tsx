import { Callout } from '@/components/ui/callout';
import { Untrusted } from '@/components/ui/untrusted';
import type { Problem } from '@/lib/client-configs/problems';

export function ProblemList({ title, problems }: { title: string; problems: Problem[] }) {
  if (problems.length === 0) return null;
  return (
    <Callout tone="warn" role="alert" title={title}>
      <ul className="flex flex-col gap-1">
        {[...new Set(problems.map(({ message }) => message))].map((message) => (
          <li key={message}>
            <Untrusted text={message} />
          </li>
        ))}
      </ul>
    </Callout>
  );
}
