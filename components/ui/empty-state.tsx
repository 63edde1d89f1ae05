import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: ReactNode;
  title: string;
  action?: ReactNode;
  /** `h1` when it is all that the page holds. */
  heading?: 'h1' | 'h2';
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, action, heading: Heading = 'h2', children }: EmptyStateProps) {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center">
      <span className="mb-4 grid size-11 place-items-center rounded-xl border bg-canvas text-muted shadow-xs [&>svg]:size-5">
        {icon}
      </span>
      <Heading className="font-semibold text-lg">{title}</Heading>
      {children && <div className="wrap-anywhere mt-1 text-pretty text-muted">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
