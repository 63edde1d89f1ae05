'use client';

import { useState } from 'react';
import { type Packed, unpack } from '@/components/console/packed';
import { useOperation } from '@/components/console/use-operation';
import { Acknowledgement } from '@/components/picker/findings';
import { choiceLabels, obstacle, type Tool } from '@/components/picker/picks';
import { ToolDetails } from '@/components/picker/tool-details';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { Untrusted } from '@/components/ui/untrusted';

/** Picks the tool that an absent name probably meant. It shows the tool first, since a pick pins what was seen. */
export function ReplacePick({ id, absentName, tool: packed }: { id: string; absentName: string; tool: Packed<Tool> }) {
  const tool = unpack(packed);
  const [shown, setShown] = useState<Tool>();
  const [acknowledged, setAcknowledged] = useState(false);
  const { run, pending, error } = useOperation('changeGrant', { success: `Picked ${tool.remoteName}` });
  const { remoteName, fingerprint, findings } = shown ?? tool;

  function setOpen(open: boolean) {
    setShown(open ? tool : undefined);
    setAcknowledged(false);
  }

  return (
    <Dialog
      wide
      open={!!shown}
      onOpenChange={setOpen}
      title={<Untrusted mono text={remoteName} />}
      description={
        <>
          Pick it in place of <Untrusted mono text={absentName} />.
        </>
      }
      trigger={
        <button type="button" className="link">
          <Untrusted mono text={remoteName} />
        </button>
      }
    >
      <ToolDetails connectionId={id} tool={shown ?? tool} />
      {findings.length > 0 && <Acknowledgement checked={acknowledged} onChange={setAcknowledged} />}
      <ErrorNote>{error}</ErrorNote>
      <DialogActions>
        {(['read', 'write'] as const).map((access) => (
          <Button
            key={access}
            variant="primary"
            disabled={pending || !!obstacle(tool, access) || (findings.length > 0 && !acknowledged)}
            onClick={() => run({ id, remoteName, access, fingerprint, acknowledged, replaces: absentName })}
          >
            Pick as {choiceLabels[access].toLowerCase()}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}
