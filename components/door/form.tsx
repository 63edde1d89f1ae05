'use client';

import { type ReactNode, useSyncExternalStore } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { DialogActions } from '@/components/ui/dialog';
import { PanelFooter } from '@/components/ui/panel';

interface FormProps {
  /** The button's words. */
  act: string;
  /** Where the form stands, which decides how its button is laid out. */
  place?: 'door' | 'panel' | 'dialog';
  state: { pending: boolean; error?: string };
  onSubmit(values: Record<string, string>, form: HTMLFormElement): unknown;
  /** At the door, other buttons beneath its own. */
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
      {place === 'dialog' && <DialogActions>{submit}</DialogActions>}
      {place === 'panel' && <PanelFooter className="-mx-4 -mb-4 sm:-mx-5 sm:mt-1 sm:-mb-5">{submit}</PanelFooter>}
      {place === 'door' && (
        <div className="flex flex-col gap-2 pt-1">
          {submit}
          {beside}
        </div>
      )}
    </form>
  );
}
