'use client';

import { BellOff } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { blankWaiver, readWaiver, toConditionDraft, type WaiverDraft } from '@/components/rules/drafts';
import { WaiverFields } from '@/components/rules/waiver-fields';
import { Button } from '@/components/ui/button';
import { Code } from '@/components/ui/code-block';
import { Confirm } from '@/components/ui/confirm';
import { Untrusted } from '@/components/ui/untrusted';
import { argumentRows } from './argument-rows';
import type { CardView } from './card-view';

/** For a message, the narrowest waiver that covers it: these recipients and no others. */
function suggestWaiver({ focus }: CardView, category: WaiverDraft['category']): WaiverDraft {
  const [path] = focus?.kind === 'message' ? focus.recipientPaths : [];
  if (focus?.kind !== 'message' || !path) return blankWaiver(category);
  return {
    ...blankWaiver(category),
    conditions: [toConditionDraft({ path, operator: 'equals', value: focus.recipients })],
  };
}

// Otherwise the first input gets the focus, and a phone's keyboard covers the terms.
const takeFocus = (element: HTMLElement | null) => element?.focus();

export function WaiveDialog({
  card,
  category,
  json,
}: {
  card: CardView;
  category: WaiverDraft['category'];
  json: string;
}) {
  const { run } = useOperation('decideApproval', { success: 'Approved, and the waiver is in force' });
  const [draft, setDraft] = useState(() => suggestWaiver(card, category));
  const paths = useMemo(
    () => [...new Set(argumentRows(JSON.parse(json)).map(({ path }) => path))].slice(0, 100),
    [json],
  );

  async function approve() {
    const waiver = readWaiver(draft);
    return waiver.ok ? run({ id: card.id, decision: 'approve', waiver: waiver.data }) : waiver;
  }

  return (
    <Confirm
      title="Approve, and stop asking"
      trigger={
        <Button variant="ghost" size="sm" icon={<BellOff />}>
          Stop asking…
        </Button>
      }
      act="Approve and give the waiver"
      danger={card.irreversible}
      onConfirm={approve}
    >
      <p ref={takeFocus} tabIndex={-1} className="-mt-3 text-muted outline-none">
        This call runs, and so do later calls like it by <Untrusted text={card.agentName} /> to{' '}
        <Code>{card.remoteName}</Code>. You can end the waiver on the connection's Rules tab.
      </p>
      <WaiverFields draft={draft} onChange={setDraft} paths={paths} />
    </Confirm>
  );
}
