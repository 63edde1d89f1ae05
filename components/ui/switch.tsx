'use client';

import { Switch as Primitive } from 'radix-ui';
import { type ComponentProps, type ReactNode, useId } from 'react';

type SwitchProps = Omit<ComponentProps<typeof Primitive.Root>, 'className'> & { label?: ReactNode; hint?: ReactNode };

/** With `label` it is a whole settings row. Without, give it an `aria-label`. */
export function Switch({ label, hint, ...props }: SwitchProps) {
  const id = useId();
  const toggle = (
    <Primitive.Root
      id={id}
      aria-describedby={hint ? `${id}-hint` : undefined}
      className="relative inline-flex h-5 w-9 shrink-0 items-center rounded-full bg-faint/55 after:absolute after:-inset-2 disabled:opacity-50 data-[state=checked]:bg-accent"
      {...props}
    >
      <Primitive.Thumb className="size-4 translate-x-0.5 rounded-full bg-white shadow-xs transition-transform data-[state=checked]:translate-x-4.5" />
    </Primitive.Root>
  );
  if (!label) return toggle;
  return (
    <div className="flex items-center justify-between gap-6">
      <div className="min-w-0">
        <label htmlFor={id} className="cursor-pointer font-medium">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-muted text-sm">
            {hint}
          </p>
        )}
      </div>
      {toggle}
    </div>
  );
}
