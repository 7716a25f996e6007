import { setTimeout as delay } from "node:timers/promises";
import { StoreDown } from "../base/errors.ts";
import type { Log } from "../base/log.ts";
import { describeHolder, type Lease } from "../store/lease.ts";
import { FORMAT_VERSION, readFormat } from "../store/migrations/index.ts";
import { requireWhole } from "../store/open.ts";
import type { Store } from "../store/store.ts";
import { tryToUpgrade } from "../store/upgrade.ts";

/** Migrates the store if it is older, and claims the shards. Gives what is in the way, if anything. */
async function tryToTakeOver(store: Store, lease: Lease, log: Log): Promise<string | undefined> {
  const obstacle = await tryToUpgrade(store, () =>
    log.info(`Upgrading the store to format ${FORMAT_VERSION}`),
  );
  if (obstacle) return obstacle;
  const rival = await lease.claim();
  if (rival) return `${describeHolder(rival)} is already running these shards`;
  // Whoever held them until now may have been a newer version, or a restore.
  await readFormat(store);
  await requireWhole(store);
  return undefined;
}

/** Stands by for as long as another process is in the way. */
export async function takeOver(
  store: Store,
  lease: Lease,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  for (let told: string | undefined; !signal.aborted; ) {
    const obstacle = await tryToTakeOver(store, lease, log).catch((error: unknown) => {
      if (!(error instanceof StoreDown)) throw error;
      return "the store is not answering";
    });
    if (!obstacle) return;
    if (obstacle !== told) log.warn(`Waiting: ${obstacle}. This process takes over when it can`);
    told = obstacle;
    // Uneven, so that two that start together do not keep giving way to each other.
    await delay(500 + 1000 * Math.random(), undefined, { signal }).catch(() => undefined);
  }
}
