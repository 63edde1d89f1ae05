import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { Switch } from '@/components/ui/switch';
import { exemptTools, withExemptTools } from '@/lib/policy/results/exemptions';
import { type ScreenName, screenNames } from '@/lib/policy/results/finding';
import { ExemptTools } from './exempt-tools';
import { screenWords } from './screen-words';
import type { Editing } from './use-editing';

export function ScreenPanel({
  screen,
  editing,
  children,
}: {
  screen: ScreenName;
  editing: Editing;
  children: ReactNode;
}) {
  const { own, inherited, settings, save } = editing;
  const { title, description } = screenWords[screen];
  const turnedOn = own.screens ?? settings.screens;
  const isOn = turnedOn.includes(screen);
  const turn = (on: boolean) =>
    save({ ...own, screens: screenNames.filter((name) => (name === screen ? on : turnedOn.includes(name))) });
  return (
    <Panel
      title={title}
      description={description}
      actions={
        <>
          <span className="text-muted text-sm">{isOn ? 'On' : 'Off'}</span>
          <Switch aria-label={`${title} screen`} checked={isOn} onCheckedChange={turn} />
        </>
      }
    >
      {isOn && (
        <div className="flex flex-col gap-5">
          {children}
          <ExemptTools
            inConnection={inherited !== undefined}
            inherited={exemptTools(inherited, screen)}
            own={exemptTools(own, screen)}
            onChange={(tools) => save(withExemptTools(own, screen, tools))}
          />
        </div>
      )}
    </Panel>
  );
}
