import { Channel } from "./channel.ts";
import { Refusal, textOf } from "./limits.ts";
import { Member } from "./member.ts";

export class Guild {
  channels = [];
  roles = [];
  locale = "en-US";
  /** "member role" for each role that the bot has given. */
  given = new Set();
  isAvailable = true;
  /** AutoMod blocks a post that matches this. */
  blocked;
  /** While true, no message with a file is taken, whatever the permissions. */
  limitsUploads = false;

  constructor(discord, at) {
    this.discord = discord;
    this.id = discord.nextId(at);
    this.addRole("@everyone", { id: this.id });
    this.addChannel();
  }

  addChannel(type = 0) {
    const channel = new Channel(this, type);
    this.channels.push(channel);
    this.discord.channels.set(channel.id, channel);
    if (this.discord.guilds.has(this.id) && channel.hasBot) {
      this.discord.gateway.dispatch(
        channel.isThread ? "THREAD_CREATE" : "CHANNEL_CREATE",
        channel.payload(),
      );
    }
    return channel;
  }

  addRole(name, { id = this.discord.nextId(), mentionable = true, permissions = "0" } = {}) {
    const role = {
      id,
      name,
      permissions,
      position: 0,
      color: 0,
      colors: { primary_color: 0 },
      flags: 0,
      mentionable,
    };
    this.roles.push(role);
    if (this.discord.guilds.has(this.id))
      this.discord.gateway.dispatch("GUILD_ROLE_CREATE", { guild_id: this.id, role });
    return role;
  }

  setRole(memberId, roleId, isHeld) {
    if (!this.channels[0].permissions.has("ManageRoles"))
      throw new Refusal(403, 50013, "Missing Permissions", { isForeseen: false });
    this.given[isHeld ? "add" : "delete"](`${memberId} ${roleId}`);
  }

  member(name, options) {
    return new Member(this, name, options);
  }

  /** Refuses what Discord or this guild would not have shown. Hosts under .harmful.example and .refused.example stand for those. */
  screen(body) {
    if (this.blocked?.test(textOf(body)))
      throw new Refusal(400, 200000, "Message was blocked by automatic moderation", {
        isForeseen: false,
      });
    if (/https?:\/\/\S*harmful\.example/.test(textOf(body)))
      throw new Refusal(400, 240000, "Message blocked by harmful links filter", {
        isForeseen: false,
      });
    this.screenPrivate(body);
  }

  screenPrivate(body) {
    if (this.limitsUploads && body.attachments?.some(({ bytes }) => bytes))
      throw new Refusal(403, 400001, "Access to file uploads has been limited for this guild");
    if (body.embeds?.some(({ image }) => image?.url.includes("refused.example")))
      throw new Refusal(400, 50035, "Invalid Form Body: not a well formed URL", {
        isForeseen: false,
      });
  }

  /** In an outage a guild sends no events and takes no requests, and nothing is replayed afterwards. */
  setAvailable(isAvailable) {
    this.isAvailable = isAvailable;
    if (isAvailable) this.discord.gateway.dispatch("GUILD_CREATE", this.payload(), this.id);
    else this.discord.gateway.dispatch("GUILD_DELETE", { id: this.id, unavailable: true }, this.id);
  }

  kickBot() {
    this.discord.guilds.delete(this.id);
    for (const channel of this.channels) channel.permissions.clear();
    this.discord.gateway.dispatch("GUILD_DELETE", { id: this.id }, this.id);
  }

  payload() {
    const channels = this.channels
      .filter(({ hasBot }) => hasBot)
      .map((channel) => channel.payload());
    return {
      id: this.id,
      name: "Test guild",
      owner_id: this.id,
      unavailable: false,
      joined_at: "2020-01-01T00:00:00.000Z",
      member_count: 2,
      roles: this.roles,
      channels: channels.filter((channel) => !channel.thread_metadata),
      threads: channels.filter((channel) => channel.thread_metadata),
      members: [{ user: this.discord.bot, roles: [], joined_at: "2020-01-01T00:00:00.000Z" }],
      emojis: [],
      stickers: [],
      features: [],
    };
  }
}
