import { useAnswer } from '@/components/console/use-answer';
import { schemaFields } from '@/components/playground/schema-fields';
import { ErrorNote } from '@/components/ui/callout';
import { CodeBlock } from '@/components/ui/code-block';
import { Disclosure } from '@/components/ui/disclosure';
import { Skeleton } from '@/components/ui/skeleton';
import { Untrusted } from '@/components/ui/untrusted';

export function ToolInputs({ connectionId, fingerprint }: { connectionId: string; fingerprint: string }) {
  const answer = useAnswer('getToolSchema', { id: connectionId, fingerprint })?.answer;
  if (!answer) {
    return (
      <div role="status" aria-label="Loading">
        <Skeleton className="h-24" />
      </div>
    );
  }
  if (!answer.ok) return <ErrorNote>{answer.error.message}</ErrorNote>;
  const { inputSchema } = answer.data;
  const fields = schemaFields(inputSchema);
  return (
    <div className="flex flex-col gap-2">
      {fields.length === 0 ? (
        <p className="text-muted">None are named.</p>
      ) : (
        <ul aria-label="Inputs" className="divide-y rounded-lg border">
          {fields.map(({ name, required, description }) => (
            <li key={name} className="px-3 py-2">
              <Untrusted mono text={name} className="font-medium" />
              {required && <span className="ml-2 text-faint text-xs">Required</span>}
              {description && <Untrusted text={description} className="block whitespace-pre-line text-muted text-sm" />}
            </li>
          ))}
        </ul>
      )}
      <Disclosure summary="The whole schema">
        <CodeBlock label="input schema" text={JSON.stringify(inputSchema, null, 2)} />
      </Disclosure>
    </div>
  );
}
