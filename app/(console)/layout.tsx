import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { query, viewer } from '@/app/_server/query';
import { Shell } from '@/components/console/shell';
import { skipOverview } from './skip-overview';

export default async function ConsoleLayout({ children }: { children: ReactNode }) {
  // Here it is an HTTP redirect. From the streamed page it is a meta refresh, which reloads a second later.
  if ((await headers()).get('x-gatehouse-path') === '/') await skipOverview();
  const [person, attention] = await Promise.all([viewer(), query('getAttention', {})]);
  return (
    <Shell person={person} attention={attention}>
      {children}
    </Shell>
  );
}
