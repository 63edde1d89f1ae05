/** Something that stayed up this long was healthy, so its next failure counts as the first. */
const healthyMs = 10_000;

/** Pauses that double from a quarter of a second to half a minute, spread so that instances do not retry in step. */
export class Backoff {
  #failures = 0;

  next(upMs: number): number {
    if (upMs >= healthyMs) this.#failures = 0;
    return Math.min(30_000, 250 * 2 ** this.#failures++) * (1 - Math.random() / 4);
  }
}
