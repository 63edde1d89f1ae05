import { query } from '@/app/_server/query';
import { VerifyLog } from '@/components/activity/verify-log';
import { RefreshOnLog } from '@/components/console/live-updates';
import { Code, CodeBlock } from '@/components/ui/code-block';
import { plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';

export const metadata = { title: 'Verification' };

export default async function ChainPage() {
  const chain = await query('getChain', {});
  return (
    <>
      <RefreshOnLog />
      <VerifyLog chain={chain} />
      <Panel
        title="The head"
        description="It stands for the whole log up to now. Keep a copy away from this machine, and verify against it later."
      >
        <CodeBlock label="the head" text={chain.head} />
        <p className="mt-3 text-muted text-sm">
          A head is good until retention removes its entry
          {chain.prunedEntries > 0 && `, as it has the first ${plural(chain.prunedEntries, 'entry', 'entries')}`}. In a
          terminal, <Code>gatehouse audit verify</Code> makes the same check.
        </p>
      </Panel>
    </>
  );
}
