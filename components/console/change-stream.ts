import type { Change } from '@/lib/db/changes';

/** `open` also means that changes may have been missed. */
export type StreamEvent = Change['topic'] | 'open' | 'lost';

const name = 'gatehouse-changes';
const retryMs = 2000;

/** Reads the server's stream until `signal` aborts. EventSource gives up after an error status, so this retries itself. */
function readStream(signal: AbortSignal, onEvent: (event: StreamEvent) => void) {
  if (signal.aborted) return;
  const source = new EventSource('/console/events');
  const close = () => source.close();
  signal.addEventListener('abort', close);
  source.onopen = () => onEvent('open');
  source.onmessage = ({ data }) => onEvent((JSON.parse(data) as Change).topic);
  source.onerror = () => {
    close();
    signal.removeEventListener('abort', close);
    onEvent('lost');
    setTimeout(() => readStream(signal, onEvent), retryMs);
  };
}

/**
 * A browser allows six connections to a host, so one tab reads the stream and tells the others. The tab last looked at
 * takes that turn, since a phone freezes the rest. Returns the way to stop.
 */
export function followChanges(onEvent: (event: StreamEvent) => void): () => void {
  const channel = new BroadcastChannel(name);
  channel.onmessage = ({ data }) => onEvent(data);
  let turn = new AbortController();

  function tellAll(event: StreamEvent) {
    channel.postMessage(event);
    onEvent(event);
  }

  function takeTurn(steal: boolean) {
    turn.abort();
    turn = new AbortController();
    const { signal } = turn;
    // Locks need HTTPS or localhost. Elsewhere each visible tab reads for itself.
    if (!navigator.locks) {
      if (steal) readStream(signal, tellAll);
      return;
    }
    const lead = () => {
      if (signal.aborted) return;
      readStream(signal, tellAll);
      return new Promise((release) => signal.addEventListener('abort', release));
    };
    navigator.locks.request(name, steal ? { steal } : { signal }, lead).catch((error: Error) => {
      if (error.name === 'AbortError' && !signal.aborted) takeTurn(false);
    });
  }

  function onVisibility() {
    if (!document.hidden || !navigator.locks) takeTurn(!document.hidden);
  }

  takeTurn(!document.hidden);
  document.addEventListener('visibilitychange', onVisibility);
  return () => {
    document.removeEventListener('visibilitychange', onVisibility);
    turn.abort();
    channel.close();
  };
}
