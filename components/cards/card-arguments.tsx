'use client';

import { EyeOff } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Code } from '@/components/ui/code-block';
import { Segmented } from '@/components/ui/segmented';
import { cleanText } from '@/lib/policy/text';
import { ArgumentList } from './argument-list';
import { argumentRows } from './argument-rows';
import type { CardView } from './card-view';
import { LongText } from './long-text';

const views = [
  { value: 'laid-out', label: 'Laid out' },
  { value: 'raw', label: 'Raw' },
] as const;

// Indenting deeply nested arguments can multiply their length a hundredfold.
const indentedChars = 100_000;
const mostInputs = 20;

const hides = (part: unknown) => typeof part === 'string' && cleanText(part) !== part;

export function CardArguments({ card, json }: { card: CardView; json: string }) {
  const [view, setView] = useState<(typeof views)[number]['value']>('laid-out');
  const { focus, writeShapedInputs } = card;
  const rows = useMemo(() => argumentRows(JSON.parse(json), focus), [json, focus]);
  const hasHidden = useMemo(() => rows.some(({ label, value }) => hides(label) || [value].flat().some(hides)), [rows]);
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-3">
        <p className="font-medium text-sm">Arguments</p>
        <Segmented label="View of the arguments" value={view} onChange={(next) => setView(next)} options={views} />
      </div>
      {view === 'raw' ? (
        <div>
          <LongText
            label="raw arguments"
            grammar="json"
            text={json.length > indentedChars ? json : JSON.stringify(JSON.parse(json), null, 2)}
          />
        </div>
      ) : (
        <ArgumentList rows={rows} />
      )}
      {hasHidden && (
        <p className="flex gap-1.5 text-sm text-warn-ink">
          <EyeOff className="mt-0.5" />
          These arguments hold hidden characters. Each is spelled out by its code.
        </p>
      )}
      {writeShapedInputs.length > 0 && (
        <p className="flex flex-wrap items-baseline gap-1 text-muted text-sm">
          Inputs named like a write:
          {writeShapedInputs.slice(0, mostInputs).map((name) => (
            <Code key={name}>{name}</Code>
          ))}
          {writeShapedInputs.length > mostInputs && `and ${writeShapedInputs.length - mostInputs} more`}
        </p>
      )}
    </div>
  );
}
