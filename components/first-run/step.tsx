import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface StepProps {
  number: number;
  title: string;
  about: ReactNode;
  state: 'done' | 'next' | 'later';
  action?: ReactNode;
  children?: ReactNode;
}

const marks = { done: 'bg-ok-soft text-ok-ink', next: 'bg-accent text-white', later: 'bg-sunken text-muted' };

/** One item of an `<ol>`. */
export function Step({ number, title, about, state, action, children }: StepProps) {
  return (
    <li className="flex flex-col gap-4 px-4 py-4 sm:px-5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <div className="flex min-w-0 flex-1 basis-72 gap-3">
          <span
            aria-hidden
            className={clsx('grid size-6 shrink-0 place-items-center rounded-full font-semibold text-xs', marks[state])}
          >
            {state === 'done' ? <Check /> : number}
          </span>
          <div className="min-w-0">
            <h2 className="font-semibold">
              {title}
              {state === 'done' && <span className="sr-only">: done</span>}
            </h2>
            <p className="text-muted">{about}</p>
          </div>
        </div>
        {action && <div className="flex flex-wrap gap-2 pl-9">{action}</div>}
      </div>
      {children && <div className="flex min-w-0 flex-col gap-3 sm:pl-9">{children}</div>}
    </li>
  );
}
