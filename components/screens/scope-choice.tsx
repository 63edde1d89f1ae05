import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import type { ConnectionScreens } from './use-editing';

interface ScopeChoiceProps {
  connections: ConnectionScreens[];
  connection: ConnectionScreens | undefined;
  canEdit: boolean;
}

const hasOwn = ({ overrides }: ConnectionScreens) => Object.keys(overrides).length > 0;

export function ScopeChoice({ connections, connection, canEdit }: ScopeChoiceProps) {
  const { filters, setFilters } = useUrlFilters(['connection']);
  const { run } = useOperation('saveScreenOverrides', { success: 'Saved' });
  const hint = connection
    ? 'Switches and modes set here replace those for all connections. Patterns and exemptions add to them.'
    : 'Pick a connection to give it settings of its own.';
  return (
    <Field label="Settings for" hint={canEdit ? `${hint} Changes apply at once.` : 'Only an owner can change them.'}>
      <div className="flex flex-wrap gap-2">
        <Select
          className="w-full sm:w-80"
          value={filters.connection}
          onChange={(event) => setFilters({ connection: event.target.value })}
        >
          <option value="">All connections</option>
          {connections.map((each) => (
            <option key={each.id} value={each.id}>
              {hasOwn(each) ? `${each.label} (has its own)` : each.label}
            </option>
          ))}
        </Select>
        {canEdit && connection && hasOwn(connection) && (
          <Confirm
            title="Remove this connection's own settings?"
            description="Its modes, patterns and exemptions go, and those for all connections apply."
            trigger={<Button>Reset</Button>}
            act="Remove its settings"
            onConfirm={() => run({ id: connection.id })}
          />
        )}
      </div>
    </Field>
  );
}
