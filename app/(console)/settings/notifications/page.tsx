import { query, viewer } from '@/app/_server/query';
import { can } from '@/components/console/can';
import { BrowserNotifications } from '@/components/notifications/browser-notifications';
import { Channels } from '@/components/notifications/channels';
import { Deliveries } from '@/components/notifications/deliveries';

export const metadata = { title: 'Notifications' };

export default async function NotificationsPage() {
  const person = await viewer();
  if (!can(person, 'console.read')) return <BrowserNotifications />;
  const [channels, deliveries] = await Promise.all([query('listChannels', {}), query('listDeliveries', {})]);
  return (
    <>
      <BrowserNotifications />
      <Channels channels={channels.items} canManage={can(person, 'admin.settings.manage')} />
      {channels.items.length > 0 && <Deliveries deliveries={deliveries.items} />}
    </>
  );
}
