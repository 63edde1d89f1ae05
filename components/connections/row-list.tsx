import { CircleAlert, Plus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/button';

interface RowListProps<Row> {
  label: string;
  /** One row's name, as in "argument". */
  noun: string;
  hint?: ReactNode;
  error?: string;
  rows: Row[];
  blank: Row;
  onChange(rows: Row[]): void;
  children(row: Row, change: (row: Row) => void, position: number): ReactNode;
}

/** A group of inputs with a row for each item. */
export function RowList<Row>({ label, noun, hint, error, rows, blank, onChange, children }: RowListProps<Row>) {
  const group = useRef<HTMLFieldSetElement>(null);

  function add() {
    flushSync(() => onChange([...rows, blank]));
    group.current?.querySelector<HTMLElement>(`[data-row="${rows.length}"] input`)?.focus();
  }

  return (
    <fieldset ref={group} className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      {hint && <p className="-mt-1 text-muted text-sm">{hint}</p>}
      {rows.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row holds no state, and its position is all that names it
        <div key={index} data-row={index} className="flex items-start gap-1.5">
          <div className="flex min-w-0 flex-1 gap-2 max-sm:flex-wrap">
            {children(row, (next) => onChange(rows.with(index, next)), index + 1)}
          </div>
          <Button
            variant="ghost"
            size="icon"
            className="mt-0.5"
            aria-label={`Remove ${noun} ${index + 1}`}
            icon={<X />}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      {error && (
        <p role="alert" className="flex gap-1.5 text-sm text-warn-ink">
          <CircleAlert className="mt-0.5" />
          {error}
        </p>
      )}
      <Button size="sm" icon={<Plus />} className="self-start" onClick={add}>
        Add {noun}
      </Button>
    </fieldset>
  );
}
