import { once } from "node:events";
import { WebSocketServer } from "ws";

const MESSAGE_CONTENT = 1 << 15;
const GUILD_MESSAGES = 1 << 9;
/** After any other close, the session is gone. */
const RESUMABLE = [4000, 4200];
const DAY = 86_400_000;
const LOGINS_A_DAY = 1000;

/** Discord's gateway: identify, heartbeats, shards, intents, and a resume that replays. */
export class Gateway {
  sessions = new Map();
  identifies = 0;
  /** The logins that are left until the day ends. */
  logins = { remaining: LOGINS_A_DAY, resetsAt: undefined };
  /** While true, connections are accepted and then left waiting. */
  #isDown = false;
  #waiting = [];

  constructor(discord, server) {
    this.discord = discord;
    this.sockets = new WebSocketServer({ server });
    this.sockets.on("connection", (socket) => this.#greet(socket));
  }

  startLimit() {
    const now = this.discord.clock.now();
    if (this.logins.resetsAt <= now) this.logins = { remaining: LOGINS_A_DAY };
    this.logins.resetsAt ??= now + DAY;
    const { remaining, resetsAt } = this.logins;
    return { total: LOGINS_A_DAY, remaining, reset_after: resetsAt - now, max_concurrency: 16 };
  }

  dispatch(type, data, guildId = data.guild_id) {
    if (this.discord.guilds.get(guildId)?.isAvailable === false && type !== "GUILD_DELETE") return;
    for (const session of this.sessions.values()) {
      if (!owns(session, guildId)) continue;
      if (!type.startsWith("MESSAGE_")) emit(session, type, data);
      else if (session.intents & GUILD_MESSAGES) {
        const isReadable =
          session.intents & MESSAGE_CONTENT || data.author.id === this.discord.bot.id;
        emit(session, type, isReadable ? data : { ...data, content: "", embeds: [] });
      }
    }
  }

  /** Resolves once every client has read all that was sent to it. */
  async drained() {
    const open = [...this.sockets.clients].filter(
      (socket) => socket.readyState === socket.OPEN && !socket.isPaused,
    );
    await Promise.all(
      open.map(
        (socket) =>
          new Promise((resolve) => {
            const done = () => resolve(socket.off("pong", done).off("close", done));
            socket.on("pong", done).on("close", done).ping();
          }),
      ),
    );
  }

  /** Cuts every connection until `restore`. Without `canResume`, what is missed stays missed. */
  async cut({ canResume }) {
    this.#isDown = true;
    if (!canResume) this.sessions.clear();
    const retried = once(this.sockets, "connection");
    for (const socket of this.sockets.clients) socket.close(canResume ? 4000 : 4009);
    await retried;
  }

  /** The open connections still answer heartbeats, but deliver nothing. A resume replays it. */
  goQuiet() {
    for (const session of this.sessions.values()) session.isQuiet = true;
  }

  /** The open connections neither send nor read, so a close frame gets no answer. A resume replays it. */
  dieInSilence() {
    this.goQuiet();
    for (const socket of this.sockets.clients) socket.removeAllListeners("message").pause();
  }

  /** Op 7: asks every client to reconnect and resume. */
  async askToReconnect() {
    const reconnected = once(this.sockets, "connection");
    for (const socket of this.sockets.clients) socket.send(JSON.stringify({ op: 7, d: null }));
    await reconnected;
  }

  restore() {
    this.#isDown = false;
    for (const socket of this.#waiting.splice(0)) this.#greet(socket);
  }

  closeAll(code) {
    for (const socket of this.sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  #greet(socket) {
    socket.on("error", () => socket.terminate());
    if (this.#isDown) return this.#waiting.push(socket);
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on("message", (raw) => {
      const { op, d } = JSON.parse(raw);
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op === 2) this.#identify(socket, d);
      if (op === 6) this.#resume(socket, d);
      if (op === 8) this.discord.refusals.push("The bot fetched members");
    });
  }

  #identify(socket, { token, intents, shard = [0, 1] }) {
    const { discord } = this;
    this.identifies++;
    if (this.startLimit().remaining === 0) discord.refusals.push("The bot ran out of logins");
    this.logins.remaining--;
    if (token !== discord.token) return socket.close(4004, "Authentication failed.");
    if (intents & MESSAGE_CONTENT && !discord.hasMessageContent)
      return socket.close(4014, "Disallowed intent(s).");
    const id = discord.nextId();
    const session = { intents, shard, sequence: 0, backlog: [] };
    this.sessions.set(id, session);
    this.#attach(id, session, socket);
    const guilds = [...discord.guilds.values()].filter((guild) => owns(session, guild.id));
    emit(session, "READY", {
      v: 10,
      user: discord.bot,
      application: { id: discord.bot.id, flags: 0 },
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: discord.gatewayUrl,
      shard,
    });
    for (const guild of guilds)
      if (guild.isAvailable) emit(session, "GUILD_CREATE", guild.payload());
  }

  #attach(id, session, socket) {
    Object.assign(session, { socket, isQuiet: false });
    socket.on(
      "close",
      (code) => socket.isPaused || RESUMABLE.includes(code) || this.sessions.delete(id),
    );
  }

  #resume(socket, { session_id }) {
    const session = this.sessions.get(session_id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    this.#attach(session_id, session, socket);
    for (const frame of session.backlog.splice(0)) socket.send(frame);
    emit(session, "RESUMED", {});
  }
}

function owns({ shard: [id, count] }, guildId) {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}

function emit(session, type, data) {
  const frame = JSON.stringify({ op: 0, t: type, s: ++session.sequence, d: data });
  if (!session.isQuiet && session.socket.readyState === session.socket.OPEN)
    session.socket.send(frame);
  else session.backlog.push(frame);
}
