import { forbidden } from 'next/navigation';
import type { ReactNode } from 'react';
import { viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';

export default async function PlaygroundLayout({ children }: { children: ReactNode }) {
  if (!can(await viewer(), 'admin.integrations.manage')) forbidden();
  return children;
}
