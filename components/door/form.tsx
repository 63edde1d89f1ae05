'use client';

import { type ReactNode, useSyncExternalStore } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { DialogActions } from '@/components/ui/dialog';

interface FormProps {
  /** The button's words. */
  act: string;
  /** Where the form stands, which decides how its button is laid out. */
  place?: 'door' | 'panel' | 'dialog';
  state: { pending: boolean; error?: string };
  onSubmit(values: Record<string, string>, form: HTMLFormElement): unknown;
  /** Other buttons, beside its own. */
  beside?: ReactNode;
  children?: ReactNode;
}

const neverChanges = () => () => {};

/** A form whose named inputs arrive as text. It cannot be sent before its script runs, so no password reaches a URL. */
export function Form({ act, place = 'panel', state, onSubmit, beside, children }: FormProps) {
  const ready = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  const submit = (
    <Button
      type="submit"
      variant="primary"
      size={place === 'door' ? 'lg' : 'md'}
      pending={state.pending}
      disabled={!ready}
    >
      {act}
    </Button>
  );
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        onSubmit(Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])), form);
      }}
    >
      {children}
      <ErrorNote>{state.error}</ErrorNote>
      {place === 'dialog' ? (
        <DialogActions>{submit}</DialogActions>
      ) : (
        <div className={place === 'door' ? 'flex flex-col gap-2 pt-1' : 'flex flex-wrap gap-2'}>
          {submit}
          {beside}
        </div>
      )}
    </form>
  );
}
