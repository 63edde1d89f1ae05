import type { ReactNode } from 'react';
import { pack } from '@/components/console/packed';
import type { Tool } from '@/components/picker/picks';
import { remedies } from '@/components/picker/remedies';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';
import {
  type AdmissionReason,
  admissionReasons,
  refusalWording,
  type Wording,
  writeGrantWording,
} from '@/lib/policy/admission/refusals';
import type { Standing } from '@/lib/policy/admission/report-changes';
import { DropGrantButton } from './drop-grant-button';
import { NameList } from './name-list';
import { ReplacePick } from './replace-pick';
import { standingLabels } from './standings';

interface GroupProps {
  standing: NonNullable<Standing>;
  wording: Wording;
  count: number;
  action?: ReactNode;
  children: ReactNode;
}

function Group({ standing, wording, count, action, children }: GroupProps) {
  if (count === 0) return null;
  const title = (
    <span className="flex items-center gap-2">
      {standingLabels[standing]}{' '}
      <Badge tone={standing === 'not-in-operator-allowlist' ? 'neutral' : 'warn'}>{formatNumber(count)}</Badge>
    </span>
  );
  const description = (
    <>
      {wording.cause} {wording.remedy} <code className="whitespace-nowrap text-faint text-xs">{standing}</code>
    </>
  );
  return (
    <Panel title={title} description={description} actions={action}>
      {children}
    </Panel>
  );
}

interface RefusalGroupsProps {
  id: string;
  report: OutputOf<'getReport'>;
  /** The tools that `didYouMean` names. */
  suggested: Tool[];
  editable: boolean;
}

/** Everything that is not admitted, with what the owner wanted and does not get first. */
export function RefusalGroups({ id, report, suggested, editable }: RefusalGroupsProps) {
  function refused(reason: AdmissionReason) {
    const names = report.refused.filter((tool) => tool.reason === reason).map(({ remoteName }) => remoteName);
    const remedy = editable ? remedies[reason] : undefined;
    // The picker opens on a lone tool, such as one that was searched for.
    const focus = remedy?.page.startsWith('tools?') && names.length === 1 ? `&q=${names[0]}` : '';
    const action = remedy && (
      <ButtonLink size="sm" href={`/connections/${id}/${remedy.page}${focus}`}>
        {remedy.label}
      </ButtonLink>
    );
    return (
      <Group key={reason} standing={reason} wording={refusalWording[reason]} count={names.length} action={action}>
        <NameList names={names} />
      </Group>
    );
  }

  function grants(names: string[], drop: string) {
    return (
      <ul className="-my-2.5 divide-y">
        {names.map((name) => {
          const suggestions = report.didYouMean.find(({ remoteName }) => remoteName === name)?.suggestions ?? [];
          return (
            <li key={name} className="flex items-center gap-4 py-2.5">
              <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-4">
                <Untrusted mono text={name} />
                {suggested
                  .filter((tool) => suggestions.includes(tool.remoteName))
                  .map((tool) => (
                    <span key={tool.remoteName} className="text-muted text-sm">
                      Did you mean{' '}
                      {editable ? (
                        <ReplacePick id={id} absentName={name} tool={pack(tool)} />
                      ) : (
                        <Untrusted mono text={tool.remoteName} />
                      )}
                      ?
                    </span>
                  ))}
              </div>
              {editable && (
                <DropGrantButton id={id} remoteName={name}>
                  {drop}
                </DropGrantButton>
              )}
            </li>
          );
        })}
      </ul>
    );
  }

  const { allowlistedButAbsent: absent, writeAllowedButNotAllowlisted: idle } = report;
  return (
    <>
      {admissionReasons
        .filter((reason) => reason !== 'not-in-operator-allowlist')
        .toReversed()
        .map(refused)}
      <Group standing="allowlisted-but-absent" wording={refusalWording['allowlisted-but-absent']} count={absent.length}>
        {grants(absent, 'Remove pick')}
      </Group>
      <Group standing="write-allowed-but-not-allowlisted" wording={writeGrantWording} count={idle.length}>
        {grants(idle, 'Remove grant')}
      </Group>
      {refused('not-in-operator-allowlist')}
    </>
  );
}
