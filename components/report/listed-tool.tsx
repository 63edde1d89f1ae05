'use client';

import { useState } from 'react';
import { type Packed, unpack } from '@/components/console/packed';
import { CodeBlock } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { Untrusted } from '@/components/ui/untrusted';
import type { OutputOf } from '@/lib/operations/perform';

/** One entry of an agent's tool list. Its JSON is laid out only once it is opened. */
export function ListedTool({ tool: packed }: { tool: Packed<OutputOf<'getAgentView'>['tools'][number]> }) {
  const tool = unpack(packed);
  const [opened, setOpened] = useState(false);
  return (
    <li className="flex flex-col gap-1 px-4 py-3 sm:px-5">
      <Untrusted mono text={tool.name} className="font-semibold" />
      <Untrusted text={tool.description ?? ''} className="whitespace-pre-wrap text-muted text-sm" />
      <Disclosure summary="As it is sent" onToggle={() => setOpened(true)}>
        {opened && <CodeBlock label={`entry for ${tool.name}`} text={JSON.stringify(tool, null, 2)} />}
      </Disclosure>
    </li>
  );
}
