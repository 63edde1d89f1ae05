/**
 * Whether a caller still waits. Nothing is sent for one who has gone, but a call that was sent runs to its end unless
 * they cancel: a known outcome is worth more than a stopped one.
 */
export class Presence {
  gone = false;
  private readonly cancelling = new AbortController();
  // Only a held call listens for this, so no other pays for a second signal.
  private leaving: AbortController | undefined;

  /** Aborted when they ask for the work to stop. */
  get cancelled(): AbortSignal {
    return this.cancelling.signal;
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
