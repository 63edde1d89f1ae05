import { Flag } from 'lucide-react';
import { Callout } from '@/components/ui/callout';
import { Checkbox } from '@/components/ui/checkbox';
import { Code } from '@/components/ui/code-block';
import { Untrusted } from '@/components/ui/untrusted';
import type { SurfaceRow } from '@/lib/policy/admission/surface';

export function Findings({ findings }: Pick<SurfaceRow, 'findings'>) {
  if (findings.length === 0) return null;
  const distinct = new Map(findings.map((finding) => [`${finding.rule} ${finding.excerpt}`, finding]));
  return (
    <Callout tone="warn" icon={<Flag />} title="This text looks like instructions planted for your agent">
      <ul className="mt-1 flex flex-col gap-1.5">
        {[...distinct].map(([key, { rule, excerpt }]) => (
          <li key={key}>
            {excerpt && (
              <q className="text-ink">
                <Untrusted text={excerpt} />
              </q>
            )}{' '}
            matches the rule <Code>{rule}</Code>
          </li>
        ))}
      </ul>
    </Callout>
  );
}

export function Acknowledgement({ checked, onChange }: { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <Checkbox
      label="I have read the flagged text, and trust this server"
      checked={checked}
      onCheckedChange={(next) => onChange(next === true)}
    />
  );
}
