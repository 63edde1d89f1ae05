import { useState } from 'react';
import { Progress } from '@/components/ui/progress';
import { useNow } from '@/components/ui/use-now';

export function Connecting({ local }: { local: boolean }) {
  const [startedAt] = useState(Date.now);
  const seconds = Math.max(0, Math.round(((useNow(1000) ?? startedAt) - startedAt) / 1000));
  return (
    <div className="flex flex-col gap-2">
      <Progress label="Connecting" />
      <p className="flex justify-between gap-4 text-muted text-sm">
        <span role="status">
          {local ? 'Starting the server. A first start may have to download it.' : 'Connecting to the server.'}
        </span>
        <span className="whitespace-nowrap tabular-nums">{seconds} s</span>
      </p>
    </div>
  );
}
