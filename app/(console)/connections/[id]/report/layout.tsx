import type { ReactNode } from 'react';
import { Tabs } from '@/components/ui/tabs';

export default async function ReportLayout({
  params,
  children,
}: {
  params: Promise<{ id: string }>;
  children: ReactNode;
}) {
  const base = `/connections/${(await params).id}/report`;
  const tabs = [
    { href: base, label: 'Now' },
    { href: `${base}/history`, label: 'History' },
    { href: `${base}/agent`, label: 'What an agent sees' },
  ];
  return (
    <div className="flex flex-col gap-4">
      <Tabs pills label="Report" tabs={tabs} />
      {children}
    </div>
  );
}
