import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { refusalWording } from '@/lib/policy/admission/refusals';
import type { Tool } from './picks';
import { type Edit, isStale, obstacle, savedChoice } from './picks';
import { remedies } from './remedies';

interface ToolNoticeProps {
  connectionId: string;
  tool: Tool;
  edit: Edit | undefined;
  onReviewed?(): void;
}

function noticeFor({ connectionId, tool, edit, onReviewed }: ToolNoticeProps): ReactNode {
  if (isStale(edit, tool)) return 'The server changed this tool after you picked it. Read it, then choose again.';
  const reason = tool.refusalReason;
  if (reason === 'definition-changed' || reason === 'connection-tool-cap-reached') {
    return (
      <>
        {refusalWording[reason].cause}{' '}
        <Link href={`/connections/${connectionId}/${remedies[reason].page}`} className="link">
          {remedies[reason].label}
        </Link>
      </>
    );
  }
  if (reason === 'awaiting-review') {
    if (edit) return undefined;
    return (
      <>
        {refusalWording[reason].cause}{' '}
        {onReviewed && (
          <button type="button" className="link" onClick={onReviewed}>
            Mark as reviewed
          </button>
        )}
      </>
    );
  }
  if (reason && reason !== 'not-in-operator-allowlist') return refusalWording[reason].cause;
  if (!tool.validSchema) return refusalWording['missing-or-invalid-input-schema'].cause;
  if (!edit && savedChoice(tool) === 'read' && obstacle(tool, 'read')) {
    return 'The server says that this tool writes, so it is not treated as read only.';
  }
}

/** Why a tool is not what its choice suggests. */
export function ToolNotice(props: ToolNoticeProps) {
  const notice = noticeFor(props);
  if (!notice) return null;
  return (
    <p className="mt-2 flex gap-1.5 text-sm text-warn-ink">
      <CircleAlert className="mt-0.5" />
      <span>{notice}</span>
    </p>
  );
}
