import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { Gateway } from "./gateway.ts";
import { Guild } from "./guild.ts";
import { storedName } from "./limits.ts";
import { RateLimits } from "./rate-limits.ts";
import { createRest } from "./rest.ts";

const EPOCH = 1_420_070_400_000;

export function timeOf({ id }) {
  return Number(BigInt(id) >> 22n) + EPOCH;
}

/** A strict stand-in for Discord on 127.0.0.1. Emits `request` for each call and `post` for each post. */
export class LoopbackDiscord extends EventEmitter {
  token = "made-up.token.for-tests";
  hasMessageContent = true;
  commands = [];
  guilds = new Map();
  channels = new Map();
  interactions = new Map();
  uploads = new Map();
  /** The texts of the direct messages to each member, by their id. */
  directMessages = new Map();
  /** Set to a function that gives the ms that each request takes, half on its way there and half back. */
  latency;
  /** The bits a second at which each request is read. It takes effect, and is in time or not, once it is whole. */
  uplink = Number.POSITIVE_INFINITY;
  /** What was refused through the bot's own fault. A test ends with this empty. */
  refusals = [];
  /** Set to `(call) => ({ status, code, isApplied, retryAfter, delay, until, notBefore, breaksOff })` to make calls fail or lag. */
  interfere;
  #ids = 0;

  static async start(clock = Date) {
    const discord = new LoopbackDiscord();
    discord.clock = clock;
    discord.bot = {
      id: discord.nextId(),
      username: "Quiz Night",
      discriminator: "0",
      avatar: null,
      bot: true,
    };
    discord.rateLimits = new RateLimits(clock);
    discord.server = createServer(createRest(discord)).listen({
      port: 0,
      host: "127.0.0.1",
      backlog: 4096,
    });
    discord.gateway = new Gateway(discord, discord.server);
    await once(discord.server, "listening");
    discord.origin = `http://127.0.0.1:${discord.server.address().port}`;
    discord.apiUrl = `${discord.origin}/api`;
    discord.gatewayUrl = discord.origin.replace("http", "ws");
    return discord;
  }

  nextId(at = this.clock.now()) {
    return String((BigInt(at - EPOCH) << 22n) | BigInt(this.#ids++ % 2 ** 22));
  }

  timestamp(at = this.clock.now()) {
    return new Date(at).toISOString();
  }

  addGuild(at) {
    const guild = new Guild(this, at);
    this.guilds.set(guild.id, guild);
    this.gateway.dispatch("GUILD_CREATE", guild.payload(), guild.id);
    return guild;
  }

  message(channel, author, at) {
    return {
      id: this.nextId(at),
      type: 0,
      channel_id: channel.id,
      guild_id: channel.guild.id,
      author,
      content: "",
      timestamp: this.timestamp(at),
      edited_timestamp: null,
      flags: 0,
      mentions: [],
      mention_roles: [],
      attachments: [],
      embeds: [],
      components: [],
    };
  }

  /** Puts a file on the CDN. `status`, `headers`, `size` and `url` make it misbehave. */
  upload({ name = "quiz.txt", content, status, headers, ...overrides }) {
    const id = this.nextId();
    const path = `/ephemeral-attachments/1/${id}/${encodeURIComponent(name)}?ex=1&is=1&hm=${id}`;
    this.uploads.set(path, { content, status, headers });
    const url = this.origin + path;
    return {
      id,
      ...storedName(name),
      size: Buffer.byteLength(content),
      url,
      proxy_url: url,
      ephemeral: true,
      ...overrides,
    };
  }

  async close() {
    this.gateway.closeAll();
    this.server.closeAllConnections();
    await once(this.server.close(), "close");
  }
}
