import { Minus, PencilLine, Plus } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import { Fact, Facts } from '@/components/ui/facts';
import { Untrusted } from '@/components/ui/untrusted';
import type { ToolDefinition } from '@/lib/policy/tool';
import { type SchemaChange, schemaChanges } from './schema-changes';
import { WordDiff } from './word-diff';

const asText = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function kindOf({ before, after }: SchemaChange) {
  if (before === undefined) return { label: 'Added', icon: <Plus />, tone: 'accent' } as const;
  if (after === undefined) return { label: 'Removed', icon: <Minus />, tone: 'neutral' } as const;
  return { label: 'Changed', icon: <PencilLine />, tone: 'neutral' } as const;
}

function SchemaChangeRow({ change }: { change: SchemaChange }) {
  const { label, icon, tone } = kindOf(change);
  const { before, after, path } = change;
  // A string that became a number or a list would read the same without its quotes.
  const show = typeof before === typeof after ? asText : (value: unknown) => JSON.stringify(value) ?? '';
  return (
    <li className="flex flex-col gap-1.5 px-3 py-2.5">
      <span className="flex items-start gap-2">
        <Badge tone={tone} icon={icon}>
          {label}
        </Badge>
        <Untrusted mono text={path.join(' › ') || 'the whole schema'} className="font-medium" />
      </span>
      <span className="font-mono text-sm">
        <WordDiff before={show(before)} after={show(after)} />
      </span>
    </li>
  );
}

export function DefinitionDiff({ pinned, live }: { pinned: ToolDefinition; live: ToolDefinition }) {
  const inputs = schemaChanges(pinned.inputSchema, live.inputSchema);
  const prose = [
    { label: 'Title', before: pinned.title ?? '', after: live.title ?? '' },
    { label: 'Description', before: pinned.description ?? '', after: live.description ?? '' },
  ].filter(({ before, after }) => before !== after);
  return (
    <Facts>
      {prose.map(({ label, before, after }) => (
        <Fact key={label} label={label}>
          <WordDiff before={before} after={after} />
        </Fact>
      ))}
      <Fact label="Inputs">
        {inputs.length === 0 ? (
          <span className="text-muted">No change</span>
        ) : (
          <ul className="divide-y rounded-lg border">
            {inputs.map((change) => (
              <SchemaChangeRow key={JSON.stringify(change.path)} change={change} />
            ))}
          </ul>
        )}
      </Fact>
    </Facts>
  );
}
