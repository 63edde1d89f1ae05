import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from './link';

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  status?: ReactNode;
  actions?: ReactNode;
  back?: { href: string; label: string };
}

export function PageHeader({ title, description, status, actions, back }: PageHeaderProps) {
  return (
    <header>
      {back && (
        <Link
          href={back.href}
          className="mb-2 -ml-1 inline-flex h-6 items-center gap-0.5 rounded-sm text-muted text-sm hover:text-ink"
        >
          <ChevronLeft />
          {back.label}
        </Link>
      )}
      <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
        <div className="wrap-anywhere min-w-0 flex-1 basis-64">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h1 className="font-semibold text-xl sm:text-2xl">{title}</h1>
            {status}
          </div>
          {description && <div className="mt-1 max-w-2xl text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </header>
  );
}
