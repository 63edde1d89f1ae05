import type { ComponentProps, ReactNode } from 'react';
import { Segmented } from '@/components/ui/segmented';

type ChoiceFieldProps<Value extends string> = ComponentProps<typeof Segmented<Value>> & {
  hint?: ReactNode;
  children?: ReactNode;
};

/** A segmented choice laid out like any other field, with what the chosen one means beneath it. */
export function ChoiceField<Value extends string>({ hint, children, ...segmented }: ChoiceFieldProps<Value>) {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <span aria-hidden className="font-medium text-sm">
        {segmented.label}
      </span>
      <Segmented {...segmented} className="sm:self-start" />
      {children}
      {hint && <p className="text-muted text-sm">{hint}</p>}
    </div>
  );
}
