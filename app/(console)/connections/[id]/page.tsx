import { query } from '@/app/_server/query';
import { ConnectionSummary } from '@/components/connections/connection-summary';
import { type ConnectionPageProps, connectionPage } from './connection-page';

export const metadata = { title: 'Connection' };

export default async function ConnectionPage(props: ConnectionPageProps) {
  const { id, editable } = await connectionPage(props);
  return <ConnectionSummary connection={await query('getConnection', { id })} editable={editable} />;
}
