import { SearchX } from 'lucide-react';
import { RefreshOnLog } from '@/components/console/live-updates';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';

export default function CallNotFound() {
  return (
    <EmptyState
      heading="h1"
      icon={<SearchX />}
      title="This call is not in the log"
      action={<ButtonLink href="/activity">Open Activity</ButtonLink>}
    >
      <RefreshOnLog />A call is listed once it has ended, so it may still be running. An old one may have been removed
      by retention.
    </EmptyState>
  );
}
