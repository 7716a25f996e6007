// discord.js has one time limit for every request. Here each gets the time that its size calls for.
import { DefaultRestOptions, type RESTOptions } from "discord.js";
import { sum } from "../../base/lists.ts";
import { UploadFailed } from "../../live/channel.ts";

const TIMEOUT = 15_000;
/** The slowest uplink that is waited for: 1 Mbit/s. */
const BYTES_A_MS = 125;
/** Longer than any request is allowed here. */
const BACKSTOP = 600_000;

/** The ms that a request may take, given the bytes of its files. */
export type TimeAllowed = (bytes: number) => number;

export const usualTime: TimeAllowed = (bytes) => TIMEOUT + bytes / BYTES_A_MS;

function uploadSize(body: unknown): number {
  if (!(body instanceof FormData)) return 0;
  return sum([...body.values()].map((part) => (typeof part === "string" ? 0 : part.size)));
}

function requestWithin(timeAllowed: TimeAllowed): RESTOptions["makeRequest"] {
  return async (url, init) => {
    init.signal?.throwIfAborted();
    const size = uploadSize(init.body);
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, timeAllowed(size));
    init.signal?.addEventListener("abort", end);
    const send = () => DefaultRestOptions.makeRequest(url, { ...init, signal: ending.signal });
    try {
      return await send().catch((error: unknown) => {
        if (size === 0 || ending.signal.aborted) throw error;
        // A connection that was kept open may have gone stale, so an upload gets a second try.
        return send();
      });
    } catch (error) {
      // discord.js would send the whole upload three more times, but not after an error of ours.
      throw size === 0 || init.signal?.aborted ? error : new UploadFailed();
    } finally {
      clearTimeout(timer);
    }
  };
}

export function restOptions(
  apiUrl: string | undefined,
  timeAllowed = usualTime,
): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    timeout: BACKSTOP,
    makeRequest: requestWithin(timeAllowed),
  };
}
