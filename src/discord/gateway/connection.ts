// discord.js's inner workings: raw events, shards and `client.ws`. Its next major version drops them.
import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  ShardClientUtil,
  Status,
} from "discord.js";

type DataOf = { [Packet in GatewayDispatchPayload as Packet["t"]]: Packet["d"] };

/** What we use of the @discordjs/ws shards that discord.js keeps to itself. This is why both are pinned. */
interface Shard {
  destroy(options: { recover: number }): Promise<void>;
  connection: { close(code?: number, reason?: string): void; terminate(): void } | null;
}
const RESUME = 1;
const CLOSE_TIMEOUT = 500;
const HEARD = "HEARD";

export class Connection {
  constructor(private readonly client: Client) {
    // discord.js builds several objects for each message, and we read only the raw one. It passes over
    // a packet with an unknown name, which saves about 12% of the CPU of an answer (`npm run bench -- cost`).
    client.on(Events.Raw, (packet: { t: string }) => {
      if (packet.t === GatewayDispatchEvents.MessageCreate) packet.t = HEARD;
    });
    for (const opening of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed])
      client.ws.on(opening, (_, shardId) => this.limitClosing(shardId));
  }

  private shard(shardId: number): Shard | undefined {
    const { _ws } = this.client.ws as unknown as {
      _ws: { strategy: { shards: Map<number, Shard> } };
    };
    return _ws.strategy.shards.get(shardId);
  }

  /** Closing a dead socket would wait 30 s for an answer, so the socket is terminated sooner. */
  private limitClosing(shardId: number): void {
    const socket = this.shard(shardId)?.connection;
    if (!socket) return;
    const close = socket.close.bind(socket);
    socket.close = (code, reason) => {
      close(code, reason);
      setTimeout(() => socket.terminate(), CLOSE_TIMEOUT).unref();
    };
  }

  get botId(): string {
    return this.client.user?.id ?? "";
  }

  get isUp(): boolean {
    return this.client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  shardOf(guildId: string): number {
    return ShardClientUtil.shardIdForGuildId(guildId, this.client.options.shardCount ?? 1);
  }

  /** Whether the guild belongs to this process's shards and has removed the bot. An outage does not count. */
  hasLeft(guildId: string): boolean {
    const { client } = this;
    const isOurs = client.isReady() && client.ws.shards.has(this.shardOf(guildId));
    return isOurs && !client.guilds.cache.has(guildId);
  }

  /** An event as Discord sent it, which arrives even if its channel is not cached. */
  on<Type extends keyof DataOf>(type: Type, listener: (data: DataOf[Type]) => void): void {
    this.client.ws.on(
      type === GatewayDispatchEvents.MessageCreate ? (HEARD as Type) : type,
      listener,
    );
  }

  /** Closes a shard's socket and resumes its session, as discord.js does when a heartbeat goes unanswered. */
  reconnect(shardId: number): void {
    this.shard(shardId)
      ?.destroy({ recover: RESUME })
      .catch(() => undefined);
  }

  onReady(listener: () => void): void {
    this.client.once(Events.ClientReady, listener);
  }

  /** `isUnplanned` is false for a clean stop, which closes the gateway too. */
  onDrop(listener: (shardId: number, isUnplanned: boolean) => void): void {
    this.client.on(Events.ShardReconnecting, (shardId) => listener(shardId, this.client.isReady()));
  }

  /** A resumed session replays all that it missed. */
  onReturn(listener: (shardId: number, isReplayed: boolean) => void): void {
    this.client.on(Events.ShardResume, (shardId) => listener(shardId, true));
    this.client.on(Events.ShardReady, (shardId) => listener(shardId, false));
  }

  /** Discord has closed the connection for good. */
  onShutOut(listener: (code: number) => void): void {
    this.client.on(Events.ShardDisconnect, ({ code }) => listener(code));
  }
}
