import { randomUUID } from "node:crypto";
import { isBug, StoreDown } from "../base/errors.ts";
import { keepTrying } from "../base/retry.ts";
import { FairQueue } from "../base/turns.ts";
import { aliasFrom, withoutPlayer } from "../league/forget.ts";
import { LocalizedError } from "../locales/errors.ts";
import { beginErasing, finishErasing, isBeingErased } from "../store/erase.ts";
import type { Forgetting } from "../store/forget.ts";
import {
  beginForgetting,
  cleanStoredGame,
  forgetNextNight,
  pendingForgets,
} from "../store/forget.ts";
import { liveGameIds } from "../store/games.ts";
import type { Services } from "./edges.ts";
import type { RunningGames } from "./running-games.ts";
import { withSittingOut } from "./sitting-out.ts";

/** Erases players and guilds, from the running games as well as the store. A job that has begun is finished. */
export class Erasures {
  /** By guild and player, or by guild alone. */
  private readonly jobs = new Map<string, Promise<void>>();
  /** A guild cleans one night at a time, so that many who forget at once hold up nothing else. */
  private readonly nights = new FairQueue(Number.POSITIVE_INFINITY);
  private readonly halting = new AbortController();

  constructor(
    private readonly games: RunningGames,
    private readonly services: Services,
  ) {}

  async forgetPlayer(guildId: string, id: string): Promise<void> {
    const wanted = { id, alias: aliasFrom(randomUUID()) };
    await this.games.resume(guildId);
    const job = await this.begin(guildId, () =>
      this.services.store.transact(guildId, (guild) => beginForgetting(guild, wanted)),
    );
    await this.finishForgetting(guildId, job);
  }

  async eraseGuild(guildId: string): Promise<void> {
    await this.begin(guildId, () => beginErasing(this.services.store, guildId));
    await this.finishErasing(guildId);
  }

  /** Goes on with what a restart has cut short. It resolves once the guild's games may be read. */
  async resume(guildId: string): Promise<void> {
    const { store } = this.services;
    if (await isBeingErased(store, guildId)) await this.finishErasing(guildId);
    await this.games.resume(guildId);
    for (const job of await store.inspect(guildId, pendingForgets))
      this.finishForgetting(guildId, job).catch(() => undefined);
  }

  halt(): void {
    this.halting.abort(new LocalizedError("erasingWaits"));
  }

  /** A first write that seems to fail may have landed, and then the job must run now, not at the next start. */
  private begin<T>(guildId: string, write: () => Promise<T>): Promise<T> {
    return write().catch((error: unknown) => {
      if (error instanceof StoreDown)
        this.seeThrough(`${guildId} resume`, () => this.resume(guildId)).catch(() => undefined);
      throw error;
    });
  }

  private finishErasing(guildId: string): Promise<void> {
    return this.seeThrough(guildId, async () => {
      await this.games.drop(guildId);
      await finishErasing(this.services.store, guildId);
    });
  }

  private finishForgetting(guildId: string, job: Forgetting): Promise<void> {
    const { store } = this.services;
    const cleanGame = (gameId: string): Promise<void> =>
      this.games.byId(gameId)?.rewrite((hosted) => withoutPlayer(hosted, job.id, job.alias)) ??
      cleanStoredGame(store, guildId, gameId, job);
    return this.seeThrough(`${guildId} ${job.id}`, async () => {
      // First, since once their attempts are not theirs, nothing else would stop another.
      const runners = this.games.of(guildId);
      await Promise.all(
        runners.map((one) => one.rewrite((hosted) => withSittingOut(hosted, job.id))),
      );
      await Promise.all((await store.inspect(guildId, liveGameIds)).map(cleanGame));
      while (await this.nights.run(guildId, () => forgetNextNight(store, guildId, job, cleanGame)));
      await store.purge();
    });
  }

  /** Runs a job until it is done, unless it is running already. */
  private seeThrough(key: string, job: () => Promise<void>): Promise<void> {
    const { clock, log } = this.services;
    const onFailure = (error: unknown, failures: number): void => {
      if (failures === 0) log.warn({ err: error }, "Cannot finish erasing yet");
    };
    const running =
      this.jobs.get(key) ??
      keepTrying(clock, job, { onFailure, signal: this.halting.signal })
        .catch((error: unknown) => {
          if (isBug(error)) log.error({ err: error }, "Erasing met a bug");
          throw error;
        })
        .finally(() => this.jobs.delete(key));
    this.jobs.set(key, running);
    return running;
  }
}
