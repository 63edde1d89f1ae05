'use client';

import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { ErrorNote } from './callout';
import { Dialog, DialogActions, type DialogProps } from './dialog';

interface ConfirmProps extends Pick<DialogProps, 'title' | 'description' | 'trigger' | 'open' | 'onOpenChange'> {
  /** The button's words, which name the act. */
  act: string;
  cancel?: string;
  danger?: boolean;
  /** The dialog closes when this settles, unless it gives a failed answer, whose message is then shown. */
  onConfirm(): Promise<{ ok: true } | { ok: false; error: { message: string } }> | undefined;
  children?: ReactNode;
}

export function Confirm({ act, cancel, danger, onConfirm, open, onOpenChange, children, ...dialog }: ConfirmProps) {
  const [ownOpen, setOwnOpen] = useState(false);
  const [error, setError] = useState<string>();
  const [pending, setPending] = useState(false);

  function setOpen(next: boolean) {
    setError(undefined);
    setOwnOpen(next);
    onOpenChange?.(next);
  }

  async function confirm() {
    setPending(true);
    const answer = await onConfirm();
    setPending(false);
    if (answer && !answer.ok) setError(answer.error.message);
    else setOpen(false);
  }

  return (
    <Dialog {...dialog} role="alertdialog" open={open ?? ownOpen} onOpenChange={setOpen}>
      {children}
      <ErrorNote>{error}</ErrorNote>
      <DialogActions cancel={cancel}>
        <Button variant={danger ? 'danger' : 'primary'} pending={pending} onClick={confirm}>
          {act}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
