import { type ReactNode, useId } from 'react';
import { RowList } from '@/components/connections/row-list';
import { Input, Select, Textarea } from '@/components/ui/input';
import { type Operator, operatorWords } from '@/lib/policy/classifier/rules';
import { blankCondition, type ConditionDraft } from './drafts';

interface ConditionListProps {
  conditions: ConditionDraft[];
  onChange(conditions: ConditionDraft[]): void;
  /** Offered as the argument is typed. Any other can be named too. */
  paths: readonly string[];
  hint: ReactNode;
}

export function ConditionList({ conditions, onChange, paths, hint }: ConditionListProps) {
  const list = useId();
  const unused = paths.find((path) => !conditions.some((condition) => condition.path === path));
  return (
    <div>
      <RowList
        label="Only when"
        noun="condition"
        hint={hint}
        rows={conditions}
        blank={blankCondition}
        onChange={onChange}
      >
        {(row, change, position) => (
          <div className="grid w-full grid-cols-2 gap-2 rounded-lg border bg-canvas p-2">
            <Input
              mono
              list={list}
              aria-label={`Argument of condition ${position}`}
              placeholder={unused ? `such as ${unused}` : 'argument'}
              value={row.path}
              onChange={(event) => change({ ...row, path: event.target.value })}
            />
            <Select
              aria-label={`Comparison of condition ${position}`}
              value={row.operator}
              onChange={(event) => change({ ...row, operator: event.target.value as Operator })}
            >
              {Object.entries(operatorWords).map(([operator, words]) => (
                <option key={operator} value={operator}>
                  {words}
                </option>
              ))}
            </Select>
            {row.operator !== 'present' && (
              <Textarea
                mono
                rows={1}
                className="field-sizing-content col-span-2 max-h-40 resize-none"
                aria-label={`Value of condition ${position}`}
                placeholder={row.operator.endsWith('-than') ? 'a number' : 'a value, or one a line'}
                value={row.values}
                onChange={(event) => change({ ...row, values: event.target.value })}
              />
            )}
            {row.path.trim() && paths.length > 0 && !paths.some((path) => path.startsWith(row.path.trim())) && (
              <p className="col-span-2 px-1 text-sm text-warn-ink">
                No such argument is known here. Check its spelling.
              </p>
            )}
          </div>
        )}
      </RowList>
      <datalist id={list}>
        {paths.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
    </div>
  );
}
