'use client';

import { useState } from 'react';
import { CodeBlock } from '@/components/ui/code-block';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { clientSetups } from '@/lib/client-configs/client-setup';

export interface Endpoint {
  url: string;
  gatehouseCommand?: readonly string[];
}

/** Copy-ready text that points the chosen client at Gatehouse. */
export function ClientSetup({ endpoint, agentKey }: { endpoint: Endpoint; agentKey: string }) {
  const other = {
    id: 'other',
    label: 'Another client',
    where: 'Add a Streamable HTTP server with this address and header.',
    text: `${endpoint.url}\nAuthorization: Bearer ${agentKey}`,
  };
  const setups = [...clientSetups({ ...endpoint, key: agentKey }), other];
  const [chosenId, setChosenId] = useState(setups[0]?.id);
  const chosen = setups.find(({ id }) => id === chosenId) ?? other;
  return (
    <div className="flex flex-col gap-3">
      <Field label="Client" hint={chosen.where}>
        <Select value={chosenId} onChange={(event) => setChosenId(event.target.value)} className="sm:max-w-64">
          {setups.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <CodeBlock label={`set-up for ${chosen.label}`} text={chosen.text} />
      <p className="text-muted text-sm">
        Then take the servers that you added here out of the client’s own config, or it can still call them unchecked.
      </p>
    </div>
  );
}
