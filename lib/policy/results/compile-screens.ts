import { exemptionSet, exemptTools } from './exemptions';
import type { Match, ScreenName } from './finding';
import type { ScreenOverrides, ScreenSettings } from './screen-settings';
import { createSecretFinder } from './secrets/find-secrets';

interface Screen {
  on: boolean;
  exempt: ReadonlySet<string>;
}

/** Settings made ready for the call path. */
export interface Screens {
  secrets: Screen & ModeOf<'secrets'> & { hasPatterns: boolean; find(text: string): Match[] };
  injection: Screen & ModeOf<'injection'>;
  correspondence: Screen & Pick<ScreenSettings['correspondence'], 'scope'>;
}

type ModeOf<Name extends 'secrets' | 'injection'> = Pick<ScreenSettings[Name], 'mode'>;

export interface ScreenSources {
  settings: ScreenSettings;
  overrides?: ScreenOverrides | null;
  connectionId?: string;
  /** Credentials that Gatehouse holds, to be redacted by their exact value. */
  secrets: readonly string[];
}

export function compileScreens({ settings, overrides, connectionId, secrets }: ScreenSources): Screens {
  const own = overrides ?? {};
  const screen = (name: ScreenName): Screen => ({
    on: (own.screens ?? settings.screens).includes(name),
    exempt: exemptionSet(exemptTools(settings, name), exemptTools(own, name), connectionId),
  });
  const patterns = [...settings.secrets.extraPatterns, ...(own.secrets?.extraPatterns ?? [])];
  return {
    secrets: {
      ...screen('secrets'),
      mode: own.secrets?.mode ?? settings.secrets.mode,
      hasPatterns: patterns.length > 0,
      find: createSecretFinder(secrets, patterns),
    },
    injection: { ...screen('injection'), mode: own.injection?.mode ?? settings.injection.mode },
    correspondence: { ...screen('correspondence'), scope: own.correspondence?.scope ?? settings.correspondence.scope },
  };
}
