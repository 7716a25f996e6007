import { checkChoices, checkMessage, checkModal, Refusal, textOf } from "./limits.ts";

export const KIND = { command: 2, component: 3, autocomplete: 4, modal: 5 };
const RESPONSE = { message: 4, defer: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 };
const ALLOWED = {
  [KIND.command]: [4, 5, 9],
  [KIND.component]: [4, 5, 6, 7, 9],
  [KIND.autocomplete]: [8],
  [KIND.modal]: [4, 5],
};
const EPHEMERAL = 64;
const ACK_TIME = 3000;
const TOKEN_LIFE = 15 * 60_000;

/** One interaction and what the bot made of it. `answered` resolves when the user sees a result. */
export class Interaction {
  #settle;

  constructor(member, channel, type, data, { source, at } = {}) {
    const { discord } = channel;
    Object.assign(this, { discord, member, channel, type, source });
    this.id = discord.nextId(at);
    this.token = `token-${this.id}`;
    this.sentAt = discord.clock.now();
    this.answered = new Promise((resolve) => {
      this.#settle = () => resolve(this);
    });
    this.payload = {
      id: this.id,
      application_id: discord.bot.id,
      token: this.token,
      version: 1,
      type,
      data,
      guild_id: channel.guild.id,
      channel_id: channel.id,
      channel: channel.payload(),
      member: { ...member.payload(), user: member.user, permissions: member.permissionBits },
      message: source,
      app_permissions: channel.permissionBits,
      attachment_size_limit: 10 * 2 ** 20,
      locale: member.locale,
      guild_locale: channel.guild.locale,
      entitlements: [],
      authorizing_integration_owners: { 0: channel.guild.id },
      context: 0,
    };
    discord.interactions.set(this.token, this);
  }

  get text() {
    return textOf(this.message ?? {});
  }

  /** The reply and every follow-up. */
  get texts() {
    return [this.message, ...(this.followUps ?? [])]
      .map((message) => textOf(message ?? {}))
      .join("\n");
  }

  get isPrivate() {
    return Boolean(this.message?.flags & EPHEMERAL);
  }

  send() {
    this.discord.gateway.dispatch("INTERACTION_CREATE", this.payload);
    return this.answered;
  }

  callback({ type, data = {} }) {
    if (this.acknowledgedAt)
      throw new Refusal(400, 40060, "Interaction has already been acknowledged.");
    if (this.discord.clock.now() - this.sentAt > ACK_TIME)
      throw new Refusal(404, 10062, "Unknown interaction");
    const updates = this.source ? [RESPONSE.deferUpdate, RESPONSE.update] : [];
    if (![...ALLOWED[this.type], ...updates].includes(type)) {
      throw new Refusal(
        400,
        50035,
        `Invalid Form Body: response ${type} cannot answer interaction ${this.type}`,
      );
    }
    if (type === RESPONSE.modal) checkModal(data);
    if (type === RESPONSE.choices) checkChoices(data.choices);
    this.channel.guild.screenPrivate(data);
    if (type === RESPONSE.message) checkMessage(data);
    if (type === RESPONSE.update) checkMessage({ ...this.source, ...data });
    this.acknowledgedAt = this.discord.clock.now();

    if (type === RESPONSE.modal) this.modal = data;
    else if (type === RESPONSE.choices) this.choices = data.choices;
    else if (updates.includes(type))
      this.message = Object.assign(this.source, data, { flags: this.source.flags });
    else this.message = this.#create(data);
    this.isLoading = type === RESPONSE.defer;
    if (type !== RESPONSE.defer && type !== RESPONSE.deferUpdate) this.#settle();
  }

  editOriginal(body) {
    this.#requireLiveToken();
    this.channel.guild.screenPrivate(body);
    checkMessage({ ...this.message, ...body });
    Object.assign(this.message, body, { flags: this.message.flags });
    this.isLoading = false;
    this.#settle();
    return this.message;
  }

  followUp(body) {
    if (this.isLoading) return this.editOriginal(body);
    this.#requireLiveToken();
    this.channel.guild.screenPrivate(body);
    checkMessage(body);
    const message = this.#create(body);
    this.followUps = [...(this.followUps ?? []), message];
    this.#settle();
    return message;
  }

  #create(body) {
    const { discord, channel } = this;
    if (body.flags & EPHEMERAL) return { ...discord.message(channel, discord.bot), ...body };
    return channel.record(discord.bot, body);
  }

  #requireLiveToken() {
    if (!this.acknowledgedAt) throw new Refusal(404, 10015, "Unknown Webhook");
    if (this.discord.clock.now() - this.sentAt > TOKEN_LIFE)
      throw new Refusal(401, 50027, "Invalid Webhook Token");
  }
}
