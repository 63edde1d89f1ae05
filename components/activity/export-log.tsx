import { Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/callout';
import { Dialog, DialogActions } from '@/components/ui/dialog';
import { plural } from '@/components/ui/format';
import { Progress } from '@/components/ui/progress';
import { Segmented } from '@/components/ui/segmented';
import { toast } from '@/components/ui/toast';
import type { Filters, Log } from './activity-href';
import { downloadLog, type Format, type Received } from './download-log';
import { formatBytes } from './measures';

const formats = [
  { value: 'csv', label: 'CSV' },
  { value: 'jsonl', label: 'JSON Lines' },
] as const;

const hints = {
  csv: 'For a spreadsheet. A cell that would run as a formula gets a leading apostrophe.',
  jsonl: 'For a program. One entry a line, exactly as it was logged.',
};

export function ExportLog({ log, filters, filtered }: { log: Log; filters: Filters; filtered: boolean }) {
  const [open, setOpen] = useState(false);
  const [format, setFormat] = useState<Format>('csv');
  const [received, setReceived] = useState<Received>();
  const [error, setError] = useState<string>();
  const request = useRef<AbortController>(undefined);
  const count = (entries: number) => plural(entries, log === 'calls' ? 'call' : 'change');

  useEffect(() => (open ? () => request.current?.abort() : setError(undefined)), [open]);

  async function start() {
    request.current = new AbortController();
    const { signal } = request.current;
    setError(undefined);
    setReceived({ entries: 0, bytes: 0 });
    try {
      const { entries } = await downloadLog({ log, filters, format, signal, onProgress: setReceived });
      toast.success(`Exported ${count(entries)}`);
      setOpen(false);
    } catch (failure) {
      // A TypeError is all that fetch says of a lost connection.
      const cause = failure instanceof TypeError ? 'The download broke off. Try again.' : (failure as Error).message;
      if (!signal.aborted) setError(`Nothing was saved. ${cause}`);
    }
    setReceived(undefined);
  }

  return (
    <Dialog
      title={`Export ${log}`}
      description={`${filtered ? `All ${log} that match the filters` : `All ${log} in the log`}, newest first.`}
      trigger={<Button icon={<Download />}>Export</Button>}
      open={open}
      onOpenChange={setOpen}
    >
      <div className="flex flex-col items-start gap-2">
        <Segmented<Format> label="Format" options={formats} value={format} onChange={setFormat} disabled={!!received} />
        <p className="text-muted text-sm">{hints[format]}</p>
      </div>
      {received && (
        <div className="flex flex-col gap-2">
          <Progress label="Exporting" />
          <p className="text-muted text-sm tabular-nums">
            {count(received.entries)} so far, {formatBytes(received.bytes)}
          </p>
        </div>
      )}
      <ErrorNote>{error}</ErrorNote>
      <DialogActions>
        <Button variant="primary" pending={!!received} onClick={start}>
          Download
        </Button>
      </DialogActions>
    </Dialog>
  );
}
