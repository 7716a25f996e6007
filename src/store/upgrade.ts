import { systemClock } from "../base/clock.ts";
import { UserError } from "../base/errors.ts";
import { ALL_GUILDS } from "../base/shards.ts";
import { describeHolder, Lease } from "./lease.ts";
import { FORMAT_VERSION, migrate, readFormat } from "./migrations/index.ts";
import { requireWhole } from "./open.ts";
import type { Store } from "./store.ts";

/** Migrates the store if it is older. If another process is using it, this says so and changes nothing. */
export async function tryToUpgrade(
  store: Store,
  onStart?: () => void,
): Promise<string | undefined> {
  if ((await readFormat(store)) === FORMAT_VERSION) return undefined;
  const lease = new Lease(store, ALL_GUILDS, systemClock);
  const rival = await lease.claim();
  if (rival)
    return `the store must be upgraded to format ${FORMAT_VERSION}, but ${describeHolder(rival)} is using it. Stop every process of the older version`;
  await lease.during(async () => {
    await requireWhole(store);
    onStart?.();
    await migrate(store);
  });
  return undefined;
}

/** For a command, which does not wait for another process as the bot does. */
export async function upgrade(store: Store): Promise<void> {
  const obstacle = await tryToUpgrade(store);
  if (obstacle) throw new UserError(`Nothing was done: ${obstacle}, and try again.`);
}
