'use client';

import { useState } from 'react';
import { NewConnectionForm } from './new-connection-form';
import { type StartingPoint, StartingPoints } from './starting-points';

export function AddConnection({ takenIds }: { takenIds: string[] }) {
  const [start, setStart] = useState<StartingPoint>();
  return (
    <div className="max-w-3xl">
      <div hidden={!!start} className="flex flex-col gap-6">
        <StartingPoints onStart={setStart} />
      </div>
      {start && <NewConnectionForm start={start} takenIds={takenIds} onBack={() => setStart(undefined)} />}
    </div>
  );
}
