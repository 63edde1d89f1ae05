import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Tone, tones } from './tone';

interface CalloutProps {
  tone?: Tone;
  icon?: ReactNode;
  title?: ReactNode;
  action?: ReactNode;
  role?: 'alert' | 'status';
  className?: string;
  children?: ReactNode;
}

export function Callout({ tone = 'accent', icon, title, action, role, className, children }: CalloutProps) {
  const look = tones[tone];
  return (
    <div
      role={role}
      className={clsx(
        'flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl border px-4 py-3',
        look.soft,
        look.line,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-64 gap-2.5">
        <span className={clsx('pt-0.75', look.ink)}>
          {icon ?? (tone === 'neutral' ? tones.accent.icon : look.icon)}
        </span>
        <div className="wrap-anywhere min-w-0 flex-1">
          {title && <p className="font-medium">{title}</p>}
          {children && <div className={title ? 'text-muted text-sm' : undefined}>{children}</div>}
        </div>
      </div>
      {action && <div className="flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}

/** Why an action failed. Renders nothing without a message. */
export function ErrorNote({ children, className }: { children?: ReactNode; className?: string }) {
  if (!children) return null;
  return (
    <Callout tone="warn" role="alert" className={className}>
      {children}
    </Callout>
  );
}
