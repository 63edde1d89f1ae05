import type { ReactNode } from 'react';
import { query } from '@/app/_server/query';
import { ActivityTabs } from '@/components/activity/activity-tabs';
import { ChainStatus } from '@/components/activity/chain-status';
import { Link } from '@/components/ui/link';
import { PageHeader } from '@/components/ui/page-header';

export default async function ActivityLayout({ children }: { children: ReactNode }) {
  const { lastVerification } = await query('getChain', {});
  return (
    <>
      <div className="flex flex-col gap-3">
        <PageHeader
          title="Activity"
          description="Every call that an agent made, however it ended, and every change."
          actions={
            <Link href="/activity/chain" className="flex min-h-8 items-center rounded-sm hover:underline">
              <ChainStatus lastVerification={lastVerification} />
            </Link>
          }
        />
        <ActivityTabs />
      </div>
      {children}
    </>
  );
}
