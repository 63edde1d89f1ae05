import clsx from 'clsx';
import { Flag, Scale } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/checkbox';
import { formatNumber } from '@/components/ui/format';
import { Segmented } from '@/components/ui/segmented';
import { Untrusted } from '@/components/ui/untrusted';
import type { Tool } from './picks';
import { type Choice, choiceLabels, choices, type Edit, isNamed, isStale, obstacle, savedChoice } from './picks';
import { ToolNotice } from './tool-notice';
import { BehaviourBadge, ClaimBadge } from './tool-traits';

interface ToolRowProps {
  connectionId: string;
  tool: Tool;
  edit: Edit | undefined;
  selected: boolean;
  ruled: boolean;
  editable: boolean;
  onSelect(asRange: boolean): void;
  onChoose(choice: Choice): void;
  onOpen(): void;
}

export function ToolRow({
  connectionId,
  tool,
  edit,
  selected,
  ruled,
  editable,
  onSelect,
  onChoose,
  onOpen,
}: ToolRowProps) {
  const options = choices.map((value) => ({
    value,
    label: choiceLabels[value],
    accent: value !== 'off',
    disabled: obstacle(tool, value) !== undefined,
    title: obstacle(tool, value) === 'declares-writes' ? 'The server says that this tool writes' : undefined,
  }));
  return (
    <div className={clsx('flex gap-3 px-4 py-3.5 sm:px-5', edit && 'shadow-[inset_3px_0_var(--color-accent)]')}>
      {editable && (
        <span className="select-none pt-0.5">
          <Checkbox
            aria-label={`Select ${tool.remoteName}`}
            checked={selected}
            disabled={!isNamed(tool)}
            onClick={(event) => onSelect(event.shiftKey)}
          />
        </span>
      )}
      <div className="flex min-w-0 flex-1 gap-x-6 gap-y-3 max-md:flex-col md:items-start">
        <div className="min-w-0 flex-1">
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={onOpen}
            className="group block w-full rounded-sm text-left"
          >
            <Untrusted
              mono
              text={tool.remoteName || '(no name)'}
              className="font-semibold underline-offset-3 group-hover:underline"
            />
            <span className="wrap-anywhere mt-0.5 line-clamp-2 text-muted text-sm">
              {tool.description || 'The server gave no description.'}
            </span>
          </button>
          <div className="mt-2 flex flex-wrap items-center gap-1.5">
            <BehaviourBadge behaviour={tool.behaviour} title={tool.explanation} />
            {ruled && (
              <Badge tone="accent" icon={<Scale />}>
                Your rules come first
              </Badge>
            )}
            <ClaimBadge tool={tool} />
            {tool.findings.length > 0 && (
              <Badge tone="warn" icon={<Flag />}>
                Flagged
              </Badge>
            )}
            <span className="px-1 text-faint text-xs tabular-nums">{formatNumber(tool.tokens)} tokens</span>
            {edit && <span className="font-medium text-accent-ink text-xs max-md:sr-only">Unsaved</span>}
          </div>
          <ToolNotice
            connectionId={connectionId}
            tool={tool}
            edit={edit}
            onReviewed={editable ? () => onChoose(savedChoice(tool)) : undefined}
          />
        </div>
        <Segmented
          label={`Access to ${tool.remoteName}`}
          value={isStale(edit, tool) ? undefined : (edit?.choice ?? savedChoice(tool))}
          options={options}
          disabled={!editable}
          onChange={onChoose}
        />
      </div>
    </div>
  );
}
