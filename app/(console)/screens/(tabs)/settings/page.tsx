import { notFound } from 'next/navigation';
import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { SettingsEditor } from '@/components/screens/settings-editor';

export const metadata = { title: 'Screen settings' };

export default async function ScreenSettingsPage({ searchParams }: { searchParams: Promise<{ connection?: string }> }) {
  const { settings, connections } = await query('getScreenSettings', {});
  const { connection: id } = await searchParams;
  const connection = connections.find((each) => each.id === id);
  if (id && !connection) notFound();
  const canEdit = can(await viewer(), 'admin.settings.manage');
  return <SettingsEditor {...{ settings, connections, connection, canEdit }} />;
}
