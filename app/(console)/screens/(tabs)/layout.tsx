import type { ReactNode } from 'react';
import { query } from '@/app/_server/query';
import { PageHeader } from '@/components/ui/page-header';
import { Tabs } from '@/components/ui/tabs';

export default async function ScreensLayout({ children }: { children: ReactNode }) {
  const { withheldResults } = await query('getAttention', {});
  return (
    <>
      <PageHeader
        title="Screens"
        description="Every result is checked for secrets, planted instructions and echoes. Screens catch accidents and crude tricks; a careful author gets past them."
      />
      <Tabs
        label="Screens"
        tabs={[
          { href: '/screens', label: 'Withheld results', count: withheldResults },
          { href: '/screens/settings', label: 'Settings' },
          { href: '/screens/try', label: 'Try text' },
        ]}
      />
      {children}
    </>
  );
}
