import clsx from 'clsx';
import type { ReactNode } from 'react';

interface PanelProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  footer?: ReactNode;
  /** No padding, for a table or a list that reaches the edges. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Panel({ title, description, actions, footer, flush, className, children }: PanelProps) {
  return (
    <section className={clsx('min-w-0 overflow-clip rounded-xl border bg-surface shadow-xs', className)}>
      {title && (
        <div
          className={clsx('flex flex-wrap items-center gap-x-4 gap-y-3 px-4 py-3.5 sm:px-5', children && 'border-b')}
        >
          <div className="wrap-anywhere min-w-0 flex-1 basis-48">
            <h2 className="font-semibold">{title}</h2>
            {description && <p className="text-muted text-sm">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children && <div className={flush ? undefined : 'p-4 sm:p-5'}>{children}</div>}
      {footer && <PanelFooter>{footer}</PanelFooter>}
    </section>
  );
}

/** A panel's buttons, with the main one last. */
export function PanelFooter({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div
      className={clsx(
        'flex flex-wrap items-center justify-end gap-2 border-t bg-canvas/60 px-4 py-3 max-sm:[&>button]:grow sm:px-5',
        className,
      )}
    >
      {children}
    </div>
  );
}
