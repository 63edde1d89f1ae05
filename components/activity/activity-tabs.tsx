'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { Tabs } from '@/components/ui/tabs';
import { activityHref, changeFilterNames } from './activity-href';

const tabs = [
  { path: '/activity', label: 'Calls' },
  { path: '/activity/changes', label: 'Changes' },
  { path: '/activity/chain', label: 'Verification' },
];

/** The filters that both logs have go along, so that one question can be put to each. */
export function ActivityTabs() {
  const here = usePathname();
  const params = useSearchParams();
  const shared = Object.fromEntries(changeFilterNames.map((name) => [name, params.get(name) ?? '']));
  return (
    <Tabs
      label="Activity"
      tabs={tabs.map(({ path, label }) => ({ label, href: activityHref(shared, path), current: path === here }))}
    />
  );
}
