import { Pin } from 'lucide-react';
import { useEffect, useState } from 'react';
import { perform } from '@/components/console/perform';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Code } from '@/components/ui/code-block';
import type { OutputOf } from '@/lib/operations/perform';

interface VersionOfferProps {
  command: string;
  args: string[];
  /** The registry is not asked about each half-typed name. */
  typing: boolean;
  onFix(args: string[]): void;
}

export function VersionOffer({ command, args, typing, onFix }: VersionOfferProps) {
  const line = JSON.stringify({ command: command.trim(), args });
  const [found, setFound] = useState<{ line: string } & OutputOf<'suggestVersion'>>();
  const known = found?.line === line;

  useEffect(() => {
    if (typing || known) return;
    let wanted = true;
    void perform('suggestVersion', JSON.parse(line)).then((answer) => {
      if (wanted) setFound({ line, suggestion: answer.ok ? answer.data.suggestion : null });
    });
    return () => {
      wanted = false;
    };
  }, [line, typing, known]);

  const suggestion = known && found.suggestion;
  if (!suggestion) return null;
  return (
    <Callout
      role="status"
      icon={<Pin />}
      title="This package can change overnight"
      action={
        <Button size="sm" onClick={() => onFix(suggestion.args)}>
          Fix at {suggestion.version}
        </Button>
      }
    >
      Without a version, each start may fetch a newer <Code>{suggestion.name}</Code>.
    </Callout>
  );
}
