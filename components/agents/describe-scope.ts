import { plural } from '@/components/ui/format';

export function describeScope(connectionIds: readonly string[] | null): string {
  if (!connectionIds) return 'All connections';
  if (connectionIds.length === 0) return 'No connections';
  return connectionIds.length > 3 ? plural(connectionIds.length, 'connection') : connectionIds.join(', ');
}
