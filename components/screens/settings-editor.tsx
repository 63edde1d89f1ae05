'use client';

import type { ScreenSettings } from '@/lib/policy/results/screen-settings';
import { ExtraPatterns } from './extra-patterns';
import { ModeChoice } from './mode-choice';
import { ScopeChoice } from './scope-choice';
import { ScreenPanel } from './screen-panel';
import { type ConnectionScreens, useEditing } from './use-editing';

interface SettingsEditorProps {
  settings: ScreenSettings;
  connections: ConnectionScreens[];
  connection: ConnectionScreens | undefined;
  canEdit: boolean;
}

const withheld = 'The result waits for an owner. The agent is told that the call ran.';

export function SettingsEditor({ settings, connections, connection, canEdit }: SettingsEditorProps) {
  const editing = useEditing(settings, connection);
  const { own, inherited, save } = editing;
  return (
    <>
      <ScopeChoice {...{ connections, connection, canEdit }} />
      <fieldset disabled={!canEdit} className="flex min-w-0 flex-col gap-6">
        <ScreenPanel screen="secrets" editing={editing}>
          <ModeChoice
            label="When a secret is found"
            value={own.secrets?.mode ?? settings.secrets.mode}
            onChange={(mode) => save({ ...own, secrets: { ...own.secrets, mode } })}
            options={[
              { value: 'redact', label: 'Redact', effect: 'The agent gets a labelled placeholder in its place.' },
              { value: 'block', label: 'Withhold', effect: withheld },
            ]}
          />
          <ExtraPatterns
            inherited={inherited?.secrets.extraPatterns ?? []}
            own={own.secrets?.extraPatterns ?? []}
            onChange={(extraPatterns) => save({ ...own, secrets: { ...own.secrets, extraPatterns } })}
          />
        </ScreenPanel>
        <ScreenPanel screen="injection" editing={editing}>
          <ModeChoice
            label="When an instruction is found"
            value={own.injection?.mode ?? settings.injection.mode}
            onChange={(mode) => save({ ...own, injection: { ...own.injection, mode } })}
            options={[
              { value: 'refuse', label: 'Withhold', effect: withheld },
              { value: 'flag', label: 'Flag', effect: 'The agent gets the result with a warning, and it is logged.' },
            ]}
          />
        </ScreenPanel>
        <ScreenPanel screen="correspondence" editing={editing}>
          <ModeChoice
            label="Which results are checked"
            value={own.correspondence?.scope ?? settings.correspondence.scope}
            onChange={(scope) => save({ ...own, correspondence: { ...own.correspondence, scope } })}
            options={[
              { value: 'framed', label: 'From outside', effect: 'Every result of a connection.' },
              { value: 'all', label: 'All', effect: "Also those of a host application's own tools." },
            ]}
          />
        </ScreenPanel>
      </fieldset>
    </>
  );
}
