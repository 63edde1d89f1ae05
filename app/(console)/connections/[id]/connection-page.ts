import { viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';

export interface ConnectionPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ cursor?: string; agent?: string; q?: string }>;
}

export async function connectionPage({ params }: Pick<ConnectionPageProps, 'params'>) {
  return { id: (await params).id, editable: can(await viewer(), 'admin.integrations.manage') };
}
