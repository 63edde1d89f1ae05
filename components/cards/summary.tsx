import { Code } from '@/components/ui/code-block';
import { showHidden } from '@/lib/policy/text';

/** A verdict's sentence, which quotes names from the arguments between backticks. */
export function Summary({ text }: { text: string }) {
  return (
    <bdi dir="ltr" className="wrap-anywhere">
      {text.split(/`([^`]+)`/).map((part, index) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence have only their position
        index % 2 ? <Code key={index}>{part}</Code> : showHidden(part),
      )}
    </bdi>
  );
}
