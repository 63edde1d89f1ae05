'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { Button } from './button';

export interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** The button that opens it. Leave it out and pass `open` to open it from elsewhere. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?(open: boolean): void;
  wide?: boolean;
  role?: 'dialog' | 'alertdialog';
  children: ReactNode;
}

/** A sheet from the bottom on a phone, a centred box elsewhere. */
export function Dialog({
  title,
  description,
  trigger,
  open,
  onOpenChange,
  wide,
  role = 'dialog',
  children,
}: DialogProps) {
  // Radix hands focus back only to a trigger of its own.
  const opener = useRef<Element | null>(null);
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-black/50 sm:items-start sm:p-6 sm:pt-[10vh]">
          <Primitive.Content
            role={role}
            {...(!description && { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
            className={clsx(
              'relative flex max-h-[92dvh] w-full animate-enter flex-col gap-4 overflow-y-auto rounded-t-2xl border bg-surface p-5 shadow-pop outline-none *:shrink-0 sm:max-h-full sm:rounded-2xl sm:p-6',
              wide ? 'sm:max-w-3xl' : 'sm:max-w-lg',
            )}
          >
            <div className="wrap-anywhere pr-8">
              <Primitive.Title className="font-semibold text-lg">{title}</Primitive.Title>
              {description && <Primitive.Description className="mt-1 text-muted">{description}</Primitive.Description>}
            </div>
            {children}
            <Primitive.Close asChild>
              <Button
                variant="ghost"
                size="icon"
                aria-label="Close"
                icon={<X />}
                className="absolute top-3.5 right-3.5 sm:top-5 sm:right-5"
              />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/** A dialog's last row: a button that closes it, then `children`. */
export function DialogActions({ cancel = 'Cancel', children }: { cancel?: string; children?: ReactNode }) {
  return (
    <div className="mt-1 flex flex-col-reverse gap-2 sm:flex-row sm:justify-end">
      <Primitive.Close asChild>
        <Button>{cancel}</Button>
      </Primitive.Close>
      {children}
    </div>
  );
}
