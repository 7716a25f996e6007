import { GatewayDispatchEvents as Event } from "discord.js";
import type { Cancel, Clock } from "../../base/clock.ts";
import type { Log } from "../../base/log.ts";
import type { Post } from "../../live/channel.ts";
import type { Runner } from "../../live/runner.ts";
import { timeOf } from "../channel/messages.ts";
import type { Connection } from "./connection.ts";

/** A shorter break is routine, if all that was missed is replayed. The players are told of a longer one. */
const ROUTINE_BREAK = 3000;
/** If the gateway has not echoed one of our posts within this time, the games are held. After twice this time, the shard reconnects. */
const ECHO_TIMEOUT = 3000;

/** A game must not close a question while the bot cannot hear the answers. This holds it meanwhile. */
export class Breaks {
  private readonly droppedShards = new Set<number>();
  /** Each has the time of the post that the gateway has not echoed. */
  private readonly quietShards = new Map<number, number>();
  private readonly unavailableGuilds = new Set<string>();
  /** By shard, the time up to which it has delivered messages. */
  private readonly heardUpTo = new Map<number, number>();
  private readonly awaitedEchoes = new Map<number, Set<Cancel>>();
  private readonly held = new Map<Runner, { since: number; release(): void }>();

  constructor(
    private readonly connection: Connection,
    private readonly runners: () => Runner[],
    private readonly edges: { clock: Clock; log: Log },
  ) {
    connection.onDrop((shardId, isUnplanned) => this.drop(shardId, isUnplanned));
    connection.onReturn((shardId, isReplayed) => this.return(shardId, isReplayed));
    connection.on(
      Event.MessageCreate,
      ({ id, guild_id }) => guild_id && this.hear(guild_id, timeOf(id)),
    );
    connection.on(Event.Ready, ({ guilds }) => this.setAvailable(guilds, false));
    connection.on(Event.GuildCreate, (guild) => this.setAvailable([guild], !guild.unavailable));
    connection.on(Event.GuildDelete, (guild) => this.setAvailable([guild], !guild.unavailable));
  }

  /** Whether answers from this guild would reach the bot now. */
  canHear(guildId: string): boolean {
    const shardId = this.connection.shardOf(guildId);
    return !(
      this.droppedShards.has(shardId) ||
      this.quietShards.has(shardId) ||
      this.unavailableGuilds.has(guildId)
    );
  }

  /** The post itself, or any later message, shows that the shard still delivers. */
  expectEcho(guildId: string, { at }: Post): void {
    const shardId = this.connection.shardOf(guildId);
    this.unlessHeard(shardId, at, () => {
      if (!this.canHear(guildId)) return;
      this.edges.log.warn(
        { shardId },
        "The gateway has gone quiet. Games are held until it is back",
      );
      this.update(() => this.quietShards.set(shardId, at));
      this.unlessHeard(shardId, at, () => this.connection.reconnect(shardId));
    });
  }

  private unlessHeard(shardId: number, at: number, react: () => void): void {
    const isHeard = (): boolean => (this.heardUpTo.get(shardId) ?? 0) >= at;
    if (isHeard() || this.droppedShards.has(shardId)) return;
    const awaited = this.awaitedEchoes.get(shardId) ?? new Set();
    const cancel = this.edges.clock.after(ECHO_TIMEOUT, () => {
      awaited.delete(cancel);
      if (!isHeard()) react();
    });
    this.awaitedEchoes.set(shardId, awaited.add(cancel));
  }

  private hear(guildId: string, at: number): void {
    const shardId = this.connection.shardOf(guildId);
    this.heardUpTo.set(shardId, Math.max(at, this.heardUpTo.get(shardId) ?? 0));
    if (at >= (this.quietShards.get(shardId) ?? Number.POSITIVE_INFINITY))
      this.update(() => this.quietShards.delete(shardId), true);
  }

  private drop(shardId: number, isUnplanned: boolean): void {
    if (isUnplanned && !this.droppedShards.has(shardId))
      this.edges.log.info({ shardId }, "The gateway has dropped. Games are held until it is back");
    for (const cancel of this.awaitedEchoes.get(shardId) ?? []) cancel();
    this.awaitedEchoes.delete(shardId);
    this.update(() => this.droppedShards.add(shardId));
  }

  private return(shardId: number, isReplayed: boolean): void {
    if (!this.droppedShards.has(shardId)) return;
    this.edges.log.info({ shardId, isReplayed }, "The gateway is back");
    const hasGap = !isReplayed || this.quietShards.has(shardId);
    this.update(() => {
      this.droppedShards.delete(shardId);
      this.quietShards.delete(shardId);
    }, hasGap);
  }

  private setAvailable(guilds: { id: string }[], isAvailable: boolean): void {
    this.update(() => {
      for (const { id } of guilds) this.unavailableGuilds[isAvailable ? "delete" : "add"](id);
    }, true);
  }

  /** Makes a change, and holds or releases the games to match. `hasGap` says that nothing replays what was missed. */
  private update(change: () => void, hasGap = false): void {
    // Games are checked before the change too, in case one was starting as the break began.
    this.holdTheDeaf();
    change();
    this.holdTheDeaf();
    for (const [runner, hold] of this.held) {
      if (!this.canHear(runner.hosted.guildId)) continue;
      this.held.delete(runner);
      if (hasGap || this.edges.clock.now() - hold.since > ROUTINE_BREAK) runner.recover();
      hold.release();
    }
  }

  private holdTheDeaf(): void {
    for (const runner of this.runners()) {
      if (!this.held.has(runner) && !this.canHear(runner.hosted.guildId)) this.hold(runner);
    }
  }

  private hold(runner: Runner): void {
    const { clock } = this.edges;
    const goOn = runner.hold();
    const cancel = clock.after(ROUTINE_BREAK, () => runner.explainHold());
    const release = (): void => {
      cancel();
      goOn();
    };
    this.held.set(runner, { since: clock.now(), release });
  }
}
