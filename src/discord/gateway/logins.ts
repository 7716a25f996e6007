// Discord resets the token of a bot that uses up its day's logins, as a crash loop would.
import { type APIGatewayBotInfo, type REST, Routes } from "discord.js";
import { sleep } from "../../base/clock.ts";
import type { Shards } from "../../base/shards.ts";
import type { Services } from "../../live/edges.ts";

/** This share of the day's logins is free, and that share is kept for shards that must reconnect. */
const FREE = 0.5;
const KEPT = 0.1;

/** Once the free logins are gone, spreads the rest over what is left of Discord's day. */
export async function waitForLogin(
  rest: REST,
  { shards, clock, log }: Pick<Services, "clock" | "log"> & { shards?: Shards },
  stopped: AbortSignal,
): Promise<void> {
  const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const { total, remaining, reset_after: restOfDay } = gateway.session_start_limit;
  if (total - remaining < FREE * total) return;
  // Every shard counts, since the other processes may be restarting too.
  const startsLeft = Math.floor((remaining - KEPT * total) / (shards?.count ?? gateway.shards));
  const wait = Math.ceil(restOfDay / Math.max(1, startsLeft));
  log.warn(
    { remaining, total },
    `Waiting ${Math.ceil(wait / 1000)} s to log in: the bot has started so often today that Discord's limit on logins is near`,
  );
  await sleep(clock, wait, stopped);
}
