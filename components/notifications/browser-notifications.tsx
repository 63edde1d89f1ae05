'use client';

import { Bell } from 'lucide-react';
import { useNotificationPermission } from '@/components/console/use-notification-permission';
import { Status } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';

const explanations = {
  default: 'Get a notification when something needs you, while Gatehouse is open in any tab.',
  granted: 'You are notified while Gatehouse is open in any tab. Switch it off in the browser’s site settings.',
  denied: 'This browser blocks notifications from Gatehouse. Allow them in its site settings, then reload.',
  unavailable: 'Notifications need a browser that offers them, on this machine or over HTTPS.',
};

export function BrowserNotifications() {
  const { permission, request } = useNotificationPermission();
  const controls = {
    default: (
      <Button icon={<Bell />} onClick={request}>
        Notify me in this browser
      </Button>
    ),
    granted: <Status tone="ok">On</Status>,
    denied: <Status tone="warn">Blocked</Status>,
  };
  return (
    <Panel
      title="In this browser"
      description={explanations[permission ?? 'unavailable']}
      actions={permission && controls[permission]}
    />
  );
}
