import type { NotificationKind } from '@/lib/notifications/notification';
import type { OutputOf } from '@/lib/operations/perform';

export type Channel = OutputOf<'listChannels'>['items'][number];

export const typeLabels: Record<Channel['type'], string> = { slack: 'Slack', email: 'Email', webhook: 'Webhook' };

export const kindLabels: Record<NotificationKind, string> = {
  card: 'Calls that wait for approval',
  'tools-changed': 'Changed tools',
  'connection-down': 'Servers that are down',
};
