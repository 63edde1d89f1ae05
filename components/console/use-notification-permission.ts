import { useEffect, useState } from 'react';
import { canNotify } from './attention-signals';

/** `permission` is undefined until the page has hydrated, and in a browser that cannot notify. */
export function useNotificationPermission() {
  const [permission, setPermission] = useState<NotificationPermission>();
  useEffect(() => {
    if (canNotify()) setPermission(Notification.permission);
  }, []);
  return { permission, request: async () => setPermission(await Notification.requestPermission()) };
}
