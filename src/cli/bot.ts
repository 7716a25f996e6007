import { setTimeout as delay } from "node:timers/promises";
import { commands } from "../../commands/index.ts";
import { systemClock as clock } from "../base/clock.ts";
import { readBotEnv } from "../base/env.ts";
import { UsageError } from "../base/errors.ts";
import { createLog } from "../base/log.ts";
import { ALL_GUILDS } from "../base/shards.ts";
import { type Bot, startBot } from "../discord/gateway/bot.ts";
import { Lease } from "../store/lease.ts";
import { withStore } from "../store/open.ts";
import { takeOver } from "./take-over.ts";

/** Hosts until a signal says to stop. */
export async function bot(): Promise<void> {
  const { token, apiUrl, storeUrl, shards, monitor } = readBotEnv();
  if (!token) {
    throw new UsageError(
      "DISCORD_TOKEN is not set. Run `quiznight setup`, or put the bot's token in .env.",
    );
  }
  const log = createLog();
  const stopping = new AbortController();
  const signalled = new Promise<undefined>((resolve) =>
    stopping.signal.addEventListener("abort", () => resolve(undefined)),
  );
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => stopping.abort());
  // A fault in one guild's game must not end the others.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "An unexpected error"));
  process.on("uncaughtExceptionMonitor", (error) => log.fatal({ err: error }, "The bot crashed"));

  await withStore(storeUrl, async (store) => {
    const lease = new Lease(store, shards ?? ALL_GUILDS, clock);
    let running: Bot | undefined;
    // Nothing else keeps the process alive until the gateway is open.
    const alive = setInterval(() => undefined, 60_000);
    try {
      if (monitor) {
        const { serveMonitor } = await import("./monitor.ts");
        await serveMonitor(
          monitor,
          () => running && { ...running.status(), canSave: lease.isRenewed },
        );
      }
      await Promise.race([signalled, takeOver(store, lease, log, stopping.signal)]);
      if (stopping.signal.aborted) return;
      const ended = Promise.race([signalled, lease.keep().then(() => undefined)]);
      running = await Promise.race([
        ended,
        startBot({ token, apiUrl, shards, commands, store, clock, log }),
      ]);
      await Promise.race([ended, running?.shutOut]);
    } finally {
      clearInterval(alive);
      await running?.stop();
      await Promise.race([lease.release(), delay(1000, undefined, { ref: false })]);
    }
    log.info("Stopped. Running games go on at the next start");
  });
}
