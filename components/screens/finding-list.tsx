import { Badge } from '@/components/ui/badge';
import { Code } from '@/components/ui/code-block';
import { plural } from '@/components/ui/format';
import type { Finding, ScreenName } from '@/lib/policy/results/finding';
import { ExemptButton } from './exempt-button';
import { describeFinding, screenWords } from './screen-words';

interface FindingListProps {
  findings: Finding[];
  /** Listed first, since its exemption is the one that would have let the result through. */
  withheldBy?: ScreenName | null;
  /** Puts the exemption beside each screen's findings. */
  exemption?: { toolId: string; exemptFrom: ScreenName[] };
}

export function FindingList({ findings, withheldBy, exemption }: FindingListProps) {
  const screens = [...new Set([...(withheldBy ? [withheldBy] : []), ...findings.map(({ screen }) => screen)])];
  return (
    <ul aria-label="Findings" className="divide-y">
      {screens.map((screen) => {
        const rules = findings.filter((finding) => finding.screen === screen).map(({ rule }) => rule);
        return (
          <li key={screen} className="flex flex-wrap items-center gap-x-4 gap-y-3 px-4 py-3.5 sm:px-5">
            <div className="flex min-w-0 flex-1 basis-64 flex-col items-start gap-1.5">
              <Badge>{screenWords[screen].title}</Badge>
              {[...new Set(rules)].map((rule) => {
                const count = rules.filter((each) => each === rule).length;
                return (
                  <p key={rule}>
                    {describeFinding({ screen, rule })} <Code>{rule}</Code>
                    {count > 1 && <span className="text-muted text-sm"> {plural(count, 'time')}</span>}
                  </p>
                );
              })}
            </div>
            {exemption && (
              <ExemptButton
                toolId={exemption.toolId}
                screen={screen}
                isExempt={exemption.exemptFrom.includes(screen)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
