import { clsx } from 'clsx';
import { FileUp } from 'lucide-react';
import { type DragEvent, useRef, useState } from 'react';
import { useOperation } from '@/components/console/use-operation';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import type { Problem } from '@/lib/client-configs/problems';
import type { ImportPreview } from '@/lib/client-configs/read-config';
import { limits } from '@/lib/policy/limits';
import { ConfigPlaces } from './config-places';
import { ProblemList } from './problem-list';

const example = `{
  "mcpServers": {
    "memory": { "command": "npx", "args": ["-y", "@modelcontextprotocol/server-memory"] }
  }
}`;

// FileReader, unlike File.text(), honours the byte order mark of the UTF-16 that Windows tools write.
const readFile = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });

interface PasteConfigProps {
  text: string;
  onText(text: string): void;
  onPreview(preview: ImportPreview): void;
}

export function PasteConfig({ text, onText, onPreview }: PasteConfigProps) {
  const { run, pending, error } = useOperation('previewImport', { refresh: false });
  const [problems, setProblems] = useState<Problem[]>([]);
  const [dragging, setDragging] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);

  function pointAt(source: string, { line, column = 1 }: Problem) {
    if (!line) return;
    const before = source.split(/\r\n?|\n/, line - 1);
    const at = before.reduce((sum, { length }) => sum + length + 1, column - 1);
    box.current?.setSelectionRange(at, at + 1);
    box.current?.focus();
  }

  async function preview(source: string) {
    setProblems([]);
    const answer = await run({ text: source });
    if (!answer.ok) return;
    if (answer.data.connections.length > 0) return onPreview(answer.data);
    setProblems(answer.data.problems);
    if (answer.data.problems[0]) pointAt(source, answer.data.problems[0]);
  }

  async function open(file?: File) {
    if (!file) return;
    if (file.size > limits.importBytes)
      return setProblems([
        { message: `${file.name} is over ${limits.importBytes / 2 ** 20} MiB, the most that can be imported.` },
      ]);
    const contents = await readFile(file).catch(() => undefined);
    if (contents === undefined) return setProblems([{ message: `${file.name} could not be read.` }]);
    onText(contents);
    await preview(contents);
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') void open(event.dataTransfer.files[0]);
  }

  return (
    <form
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      onSubmit={(event) => {
        event.preventDefault();
        void preview(text);
      }}
    >
      <Panel
        className={clsx(dragging && 'outline-dashed outline-2 outline-accent')}
        footer={
          <>
            <Button icon={<FileUp />} onClick={() => chooser.current?.click()}>
              Choose a file
            </Button>
            <Button type="submit" variant="primary" pending={pending}>
              Preview
            </Button>
          </>
        }
      >
        <div className="flex flex-col gap-4">
          <Field
            label="Paste or drop a config"
            hint="From Claude Desktop, Claude Code, Cursor, VS Code, Windsurf, Cline, Gemini CLI, Zed, Codex or the MCP registry. Part of a file, a command line or a URL works too."
          >
            <Textarea
              ref={box}
              mono
              required
              rows={12}
              placeholder={example}
              value={text}
              onChange={(event) => onText(event.target.value)}
            />
          </Field>
          <ErrorNote>{error}</ErrorNote>
          <ProblemList title="Nothing could be imported" problems={problems} />
          <ConfigPlaces />
        </div>
      </Panel>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          void open(target.files?.[0]);
          // Lets the same file be chosen again once it is mended.
          target.value = '';
        }}
      />
    </form>
  );
}
