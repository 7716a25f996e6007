// discord.js has one time limit for every request. Here each gets the time that its size calls for.
import { DefaultRestOptions, type RESTOptions } from "discord.js";
import { sum } from "../../base/lists.ts";
import { UploadFailed } from "../../live/channel.ts";

const PATIENCE = 15_000;
/** The slowest uplink that is waited for: 1 Mbit/s. */
const BYTES_A_MS = 125;
/** Longer than any request is allowed here. */
const BACKSTOP = 600_000;

type Send = RESTOptions["makeRequest"];

function uploadSize(body: unknown): number | undefined {
  if (!(body instanceof FormData)) return undefined;
  const parts = [...body.values()];
  return sum(parts.map((part) => (typeof part === "string" ? 0 : part.size)));
}

const makeRequest: Send = async (url, init) => {
  const { signal: wanted } = init;
  wanted?.throwIfAborted();
  const size = uploadSize(init.body);
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, PATIENCE + (size ?? 0) / BYTES_A_MS);
  wanted?.addEventListener("abort", end);
  const send = (): ReturnType<Send> =>
    DefaultRestOptions.makeRequest(url, { ...init, signal: ending.signal });
  try {
    if (size === undefined) return await send();
    // A connection that was kept open may have gone stale, so one that breaks gets a second try.
    return await send().catch((error: unknown) =>
      ending.signal.aborted ? Promise.reject(error) : send(),
    );
  } catch (error) {
    // discord.js would send the whole upload three more times, but not after an error of ours.
    throw size === undefined || wanted?.aborted ? error : new UploadFailed();
  } finally {
    clearTimeout(timer);
  }
};

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), timeout: BACKSTOP, makeRequest };
}
