import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { LeaveGuard } from '@/components/console/leave-guard';
import { perform } from '@/components/console/perform';
import { Button, ButtonLink } from '@/components/ui/button';
import { plural } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import type { ImportPreview } from '@/lib/client-configs/read-config';
import { type Draft, idProblem, isOpen, toDraft, toRequest } from './draft';
import { DraftRow } from './draft-row';
import { ProblemList } from './problem-list';

// A browser keeps six requests open to one host, and the rest of the console needs some.
const atOnce = 3;

export function ReviewServers({ preview, onBack }: { preview: ImportPreview; onBack(): void }) {
  const [drafts, setDrafts] = useState(() => preview.connections.map(toDraft));
  const [batchSize, setBatchSize] = useState(0);
  const open = drafts.filter(isOpen);
  const underWay = drafts.filter(({ progress }) => progress).length;
  const busy = underWay > 0;
  const firstConnected = drafts.find(({ added }) => added?.status === 'connected');

  const change = ({ found }: Draft, next: Partial<Draft>) =>
    setDrafts((all) => all.map((draft) => (draft.found === found ? { ...draft, ...next } : draft)));

  function connect() {
    if (busy || open.some(idProblem)) return;
    const queue = [...open];
    setBatchSize(queue.length);
    setDrafts((all) =>
      all.map((draft) => (isOpen(draft) ? { ...draft, progress: 'waiting', error: undefined } : draft)),
    );
    async function work() {
      for (let draft = queue.shift(); draft; draft = queue.shift()) {
        change(draft, { progress: 'connecting' });
        const answer = await perform('createConnection', toRequest(draft));
        change(draft, {
          progress: undefined,
          ...(answer.ok ? { added: answer.data } : { error: answer.error.message }),
        });
      }
    }
    for (let worker = 0; worker < atOnce; worker++) void work();
  }

  const next = firstConnected ? (
    <ButtonLink variant="primary" href={`/connections/${firstConnected.id}/tools`} icon={<ArrowRight />}>
      Go on to pick tools
    </ButtonLink>
  ) : (
    <ButtonLink href="/connections">All connections</ButtonLink>
  );

  return (
    <form
      className="flex flex-col gap-6"
      onSubmit={(event) => {
        event.preventDefault();
        connect();
      }}
    >
      {(busy || open.some(({ values }) => values.size > 0)) && <LeaveGuard what="an unfinished import" />}
      <ProblemList title="Noticed in the text" problems={preview.problems} />
      <Panel
        flush
        title={`${plural(drafts.length, 'server')} found`}
        description={
          drafts.some(({ found }) => found.transport.type === 'stdio') &&
          'A command runs on the machine that Gatehouse is on, with its rights. Connect only those that you trust.'
        }
        footer={
          <>
            {busy ? (
              <div className="flex min-w-48 flex-1 flex-col gap-1.5 pr-4">
                <p className="text-muted text-sm">
                  {batchSize - underWay} of {batchSize} done. A first start may download the server.
                </p>
                <Progress label="Connecting" value={underWay < batchSize ? 1 - underWay / batchSize : undefined} />
              </div>
            ) : (
              <Button onClick={onBack}>Back to the text</Button>
            )}
            {open.length > 0 ? (
              <Button type="submit" variant="primary" pending={busy}>
                Connect {plural(busy ? batchSize : open.length, 'server')}
              </Button>
            ) : (
              next
            )}
          </>
        }
      >
        <ul aria-label="Servers found" className="divide-y">
          {drafts.map((draft) => (
            <DraftRow key={draft.found.id} draft={draft} busy={busy} onChange={(next) => change(draft, next)} />
          ))}
        </ul>
      </Panel>
    </form>
  );
}
