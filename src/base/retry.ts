import type { Clock } from "./clock.ts";
import { sleep } from "./clock.ts";
import { isBug } from "./errors.ts";

export interface Retrying {
  /** Called at each failure, with the number of earlier ones. It may throw to stop the retries. */
  onFailure?(error: unknown, failures: number): void;
  /** Once it is aborted, no further try is made, and its reason is thrown. */
  signal?: AbortSignal;
}

/** Runs `job` until it succeeds or meets a bug, waiting a quarter of a second at first and five at most. */
export async function keepTrying<T>(
  clock: Clock,
  job: (failures: number) => Promise<T>,
  { onFailure, signal }: Retrying = {},
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await job(failures);
    } catch (error) {
      if (isBug(error)) throw error;
      onFailure?.(error, failures);
      await sleep(clock, Math.min(5000, 250 * 2 ** failures), signal);
      signal?.throwIfAborted();
    }
  }
}
