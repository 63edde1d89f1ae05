import { PanelSkeleton, Skeleton } from '@/components/ui/skeleton';

export default function Loading() {
  return (
    <>
      <div className="flex flex-col gap-3 pt-1">
        <Skeleton className="h-7 w-44" />
        <Skeleton className="h-4 w-2/3 max-w-md" />
      </div>
      <PanelSkeleton />
    </>
  );
}
