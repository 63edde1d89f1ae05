'use client';

import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import { createContext, type ReactNode, use, useId } from 'react';

interface Control {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

const ControlContext = createContext<Control>({});

/** The attributes that tie a control to the label, hint and error of the field around it. */
export const useFieldControl = () => use(ControlContext);

/** In a long form the first error may lie off the screen, and the button would seem to do nothing. */
export const revealError = (form: Element) => form.querySelector('[role="alert"]')?.scrollIntoView({ block: 'center' });

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  optional?: boolean;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, error, optional, className, children }: FieldProps) {
  const id = useId();
  const describedBy = clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <div className="flex items-baseline gap-2">
        <label htmlFor={id} className="font-medium text-sm">
          {label}
        </label>
        {optional && <span className="text-faint text-xs">Optional</span>}
      </div>
      <ControlContext value={{ id, 'aria-describedby': describedBy, 'aria-invalid': error ? true : undefined }}>
        {children}
      </ControlContext>
      {error && (
        <p id={`${id}-error`} role="alert" className="wrap-anywhere flex gap-1.5 text-sm text-warn-ink">
          <CircleAlert className="mt-0.5" />
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  );
}
