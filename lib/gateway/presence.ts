import type { StopSignal } from '@/lib/upstream/dispatch';

/** Every call has one, and a real AbortSignal would cost it a twentieth of its time. */
class Cancellation implements StopSignal {
  aborted = false;
  private readonly listeners = new Set<() => void>();

  addEventListener(_: 'abort', listener: () => void): void {
    this.listeners.add(listener);
  }

  removeEventListener(_: 'abort', listener: () => void): void {
    this.listeners.delete(listener);
  }

  abort(): void {
    if (this.aborted) return;
    this.aborted = true;
    for (const listener of this.listeners) listener();
  }
}

/**
 * Whether a caller still waits. Nothing is sent for one who has gone, but a call that was sent runs to its end unless
 * they cancel: a known outcome is worth more than a stopped one.
 */
export class Presence {
  gone = false;
  private readonly cancelling = new Cancellation();
  // Only a held call listens for this, so no other pays for it.
  private leaving: AbortController | undefined;

  /** Aborted when they ask for the work to stop. */
  get cancelled(): StopSignal {
    return this.cancelling;
  }

  /** Aborted when they cancel or go. */
  get left(): AbortSignal {
    this.leaving ??= new AbortController();
    if (this.gone) this.leaving.abort();
    return this.leaving.signal;
  }

  leave(): void {
    this.gone = true;
    this.leaving?.abort();
  }

  cancel(): void {
    this.leave();
    this.cancelling.abort();
  }

  /** Closing its stream is how a 2026 client cancels. From a 2025 client it only means that nobody waits. */
  closeStream(modern: boolean): void {
    if (modern) this.cancel();
    else this.leave();
  }
}
