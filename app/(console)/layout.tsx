import type { ReactNode } from 'react';
import { query, viewer } from '@/app/_server/query';
import { Shell } from '@/components/console/shell';

export default async function ConsoleLayout({ children }: { children: ReactNode }) {
  const [person, attention] = await Promise.all([viewer(), query('getAttention', {})]);
  return (
    <Shell person={person} attention={attention}>
      {children}
    </Shell>
  );
}
