import clsx from 'clsx';

export function Skeleton({ className }: { className: string }) {
  return <div className={clsx('animate-pulse rounded-md bg-line', className)} />;
}

/** Stands in for a panel of rows. */
export function PanelSkeleton() {
  return (
    <div role="status" aria-label="Loading" className="divide-y rounded-xl border bg-surface">
      {['w-2/5', 'w-1/4', 'w-1/2', 'w-1/3'].map((width) => (
        <div key={width} className="flex items-center justify-between p-5">
          <Skeleton className={clsx('h-4', width)} />
          <Skeleton className="h-4 w-16" />
        </div>
      ))}
    </div>
  );
}
