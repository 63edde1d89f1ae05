'use client';

import { Switch as Primitive } from 'radix-ui';
import type { ComponentProps } from 'react';
import { type ToggleLabel, useToggleLabel } from './toggle-label';

type SwitchProps = Omit<ComponentProps<typeof Primitive.Root>, 'className'> & ToggleLabel;

/** With `label` it is a whole settings row. Without, give it an `aria-label`. */
export function Switch({ label, hint, ...props }: SwitchProps) {
  const { words, control } = useToggleLabel({ label, hint }, 'font-medium');
  const toggle = (
    <Primitive.Root
      {...control}
      className="relative inline-flex h-5 w-9 shrink-0 items-center rounded-full bg-faint/55 after:absolute after:-inset-2 disabled:opacity-50 data-[state=checked]:bg-accent"
      {...props}
    >
      <Primitive.Thumb className="size-4 translate-x-0.5 rounded-full bg-white shadow-xs transition-transform data-[state=checked]:translate-x-4.5" />
    </Primitive.Root>
  );
  if (!words) return toggle;
  return (
    <div className="flex items-center justify-between gap-6">
      {words}
      {toggle}
    </div>
  );
}
