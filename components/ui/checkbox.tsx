'use client';

import { Check, Minus } from 'lucide-react';
import { Checkbox as Primitive } from 'radix-ui';
import { type ComponentProps, type ReactNode, useId } from 'react';

type CheckboxProps = Omit<ComponentProps<typeof Primitive.Root>, 'className'> & { label?: ReactNode; hint?: ReactNode };

/** Without `label`, give it an `aria-label`. */
export function Checkbox({ label, hint, ...props }: CheckboxProps) {
  const id = useId();
  const box = (
    <Primitive.Root
      id={id}
      aria-describedby={hint ? `${id}-hint` : undefined}
      className="relative grid size-4.5 shrink-0 place-items-center rounded-[5px] border border-accent bg-accent text-white after:absolute after:-inset-2.5 disabled:opacity-50 data-[state=unchecked]:border-faint/70 data-[state=unchecked]:bg-surface"
      {...props}
    >
      <Primitive.Indicator>
        {props.checked === 'indeterminate' ? (
          <Minus className="size-3.5" strokeWidth={3} />
        ) : (
          <Check className="size-3.5" strokeWidth={3} />
        )}
      </Primitive.Indicator>
    </Primitive.Root>
  );
  if (!label) return box;
  return (
    <div className="flex gap-2.5">
      <span className="pt-0.5">{box}</span>
      <div className="min-w-0">
        <label htmlFor={id} className="wrap-anywhere cursor-pointer">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-muted text-sm">
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}
