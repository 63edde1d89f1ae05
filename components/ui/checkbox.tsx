'use client';

import { Check, Minus } from 'lucide-react';
import { Checkbox as Primitive } from 'radix-ui';
import type { ComponentProps } from 'react';
import { type ToggleLabel, useToggleLabel } from './toggle-label';

type CheckboxProps = Omit<ComponentProps<typeof Primitive.Root>, 'className'> & ToggleLabel;

/** Without `label`, give it an `aria-label`. */
export function Checkbox({ label, hint, ...props }: CheckboxProps) {
  const { words, control } = useToggleLabel({ label, hint });
  const box = (
    <Primitive.Root
      {...control}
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
  if (!words) return box;
  return (
    <div className="flex gap-2.5">
      <span className="pt-0.5">{box}</span>
      {words}
    </div>
  );
}
