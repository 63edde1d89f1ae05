'use client';

import { History } from 'lucide-react';
import { typingPauseMs, useAnswer } from '@/components/console/use-answer';
import { Callout } from '@/components/ui/callout';
import { Disclosure } from '@/components/ui/disclosure';
import { RelativeTime } from '@/components/ui/time';
import { Untrusted } from '@/components/ui/untrusted';
import type { InputOf } from '@/lib/operations/perform';

const exampleChars = 200;

/** What the rule being typed would have done to the logged calls. Without `rule` it is not complete yet. */
export function RuleTrial({ rule }: { rule: InputOf<'tryRule'> | undefined }) {
  const trial = useAnswer('tryRule', rule, typingPauseMs);
  const answer = JSON.stringify(trial?.input) === JSON.stringify(rule) ? trial?.answer : undefined;
  const waiting = rule
    ? 'Trying it against the logged calls…'
    : 'Once it is complete, the rule is tried against the logged calls.';
  return (
    <Callout tone="neutral" icon={<History />}>
      <p role="status" className={answer ? 'font-medium' : 'text-muted'}>
        {answer ? (answer.ok ? answer.data.sentence : answer.error.message) : waiting}
      </p>
      {answer?.ok && answer.data.examples.length > 0 && (
        <Disclosure summary="See the latest of them">
          <ul className="flex flex-col gap-2 text-sm">
            {answer.data.examples.map(({ id, at, arguments: args }) => {
              const json = JSON.stringify(args);
              return (
                <li key={id}>
                  <RelativeTime at={at} className="block text-muted text-xs" />
                  <Untrusted mono text={json.length > exampleChars ? `${json.slice(0, exampleChars)}…` : json} />
                </li>
              );
            })}
          </ul>
        </Disclosure>
      )}
    </Callout>
  );
}
