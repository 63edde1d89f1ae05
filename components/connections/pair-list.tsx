import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { isSecret, type Pair } from './draft';
import { RowList } from './row-list';

interface PairListProps {
  label: string;
  noun: string;
  example: string;
  error: string | undefined;
  pairs: Pair[];
  onChange(pairs: Pair[]): void;
}

export function PairList({ label, noun, example, error, pairs, onChange }: PairListProps) {
  return (
    <RowList
      label={label}
      noun={noun}
      hint={pairs.length > 0 && 'A secret is never shown again, and is removed from whatever the server returns.'}
      error={error}
      rows={pairs}
      blank={{ name: '', value: '' }}
      onChange={onChange}
    >
      {(pair, change, position) => (
        <>
          <Input
            mono
            aria-label={`Name of ${noun} ${position}`}
            placeholder={example}
            className="sm:w-2/5"
            value={pair.name}
            onChange={({ target }) => change({ ...pair, name: target.value })}
          />
          <Input
            mono
            aria-label={`Value of ${noun} ${position}`}
            placeholder="Value"
            className="flex-1"
            value={pair.value}
            onFocus={({ target }) => /^•+$/.test(target.value) && target.select()}
            // "Not secret" was said of the old value, and the new one may be a key.
            onChange={({ target }) => change({ ...pair, value: target.value, secret: pair.secret || undefined })}
          />
          <div className="self-center pl-1 text-sm">
            <Checkbox
              label="Secret"
              checked={isSecret(pair)}
              onCheckedChange={(secret) => change({ ...pair, secret: secret === true })}
            />
          </div>
        </>
      )}
    </RowList>
  );
}
