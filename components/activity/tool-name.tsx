import { Untrusted } from '@/components/ui/untrusted';
import { parseToolId } from '@/lib/policy/admission/tool-id';

/** A tool's own name after that of its connection, which is drawn fainter. */
export function ToolName({ toolId }: { toolId: string }) {
  const parts = parseToolId(toolId);
  return (
    <>
      {parts && <Untrusted text={`${parts.connectionId}:`} mono className="font-normal text-muted" />}
      <Untrusted text={parts?.remoteName ?? (toolId || '(no name)')} mono />
    </>
  );
}
