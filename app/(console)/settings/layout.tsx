import type { ReactNode } from 'react';
import { viewer } from '@/app/_server/query';
import { settingsPagesFor } from '@/components/console/sections';
import { PageHeader } from '@/components/ui/page-header';
import { Tabs } from '@/components/ui/tabs';

export default async function SettingsLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <div className="flex flex-col gap-3">
        <PageHeader title="Settings" />
        <Tabs label="Settings" tabs={settingsPagesFor(await viewer())} />
      </div>
      {children}
    </>
  );
}
