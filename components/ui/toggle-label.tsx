import clsx from 'clsx';
import { type ReactNode, useId } from 'react';

export interface ToggleLabel {
  label?: ReactNode;
  hint?: ReactNode;
}

/** The words beside a checkbox or a switch, and the attributes that tie the control to them. */
export function useToggleLabel({ label, hint }: ToggleLabel, className?: string) {
  const id = useId();
  const words = label && (
    <div className="wrap-anywhere min-w-0">
      <label htmlFor={id} className={clsx('cursor-pointer', className)}>
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  );
  return { words, control: { id, 'aria-describedby': hint ? `${id}-hint` : undefined } };
}
