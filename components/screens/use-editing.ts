import { useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import type { OutputOf } from '@/lib/operations/perform';
import type { ScreenOverrides, ScreenSettings } from '@/lib/policy/results/screen-settings';

export type ConnectionScreens = OutputOf<'getScreenSettings'>['connections'][number];

export interface Editing {
  settings: ScreenSettings;
  /** What is being edited: a connection's overrides, or else the global settings. */
  own: ScreenOverrides;
  inherited: ScreenSettings | undefined;
  save(next: ScreenOverrides): Promise<boolean>;
}

/** Each change is saved at once. Until the page has it, it is shown as sent, so that the next one builds on it. */
export function useEditing(settings: ScreenSettings, connection: ConnectionScreens | undefined): Editing {
  const options = { success: 'Saved', toastError: true };
  const global = useOperation('saveScreenSettings', options);
  const local = useOperation('saveScreenOverrides', options);
  const [sent, setSent] = useState<ScreenOverrides>();
  const stored = connection?.overrides ?? settings;
  return {
    settings,
    own: (global.pending || local.pending) && sent ? sent : stored,
    inherited: connection && settings,
    async save(next) {
      setSent(next);
      return (await (connection ? local.run({ id: connection.id, ...next }) : global.run(next))).ok;
    },
  };
}
