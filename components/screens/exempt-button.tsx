'use client';

import { useOperation } from '@/components/console/use-operation';
import { Status } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { parseToolId } from '@/lib/policy/admission/tool-id';
import type { ScreenName } from '@/lib/policy/results/finding';
import { screenWords } from './screen-words';

interface ExemptButtonProps {
  toolId: string;
  screen: ScreenName;
  isExempt?: boolean;
}

export function ExemptButton({ toolId, screen, isExempt }: ExemptButtonProps) {
  const { run, pending } = useOperation('exemptTool', { success: 'Exempted, from its next call on', toastError: true });
  if (isExempt) {
    return (
      <p className="flex items-center gap-3 text-sm">
        <Status tone="ok">This tool is exempt</Status>
        <Link className="link" href={`/screens/settings?connection=${parseToolId(toolId)?.connectionId}`}>
          Change
        </Link>
      </p>
    );
  }
  return (
    <div className="flex flex-col items-start gap-1 sm:items-end">
      <Button size="sm" pending={pending} onClick={() => run({ toolId, screen })}>
        Exempt this tool<span className="sr-only"> from the {screen} screen</span>
      </Button>
      <p className="text-muted text-xs">{screenWords[screen].exempting}</p>
    </div>
  );
}
