import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { migrate } from "../../src/store/migrations/index.ts";
import { withStore } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { SkippingClock } from "./clock.ts";
import { MemoryBackend } from "./memory-backend.ts";
import { emptyStore } from "./stores.ts";
import { Venue } from "./venue.ts";

/** Discord as a release left it, a minute later unless a clock is given. Members are there by their names. */
async function venueOf({ now, bot, guilds, posted }, clock) {
  const venue = await Venue.create(clock ?? new SkippingClock());
  const { discord } = venue;
  venue.clock.skip?.(now + 60_000 - Date.now());
  discord.bot = bot;
  discord.guilds.clear();
  for (const { id, members, channels } of guilds.toReversed()) {
    const guild = Object.assign(discord.addGuild(), { channels: [] });
    discord.guilds.delete(guild.id);
    discord.guilds.set(id, Object.assign(guild, { id }));
    for (const channel of channels)
      discord.channels.set(channel.id, Object.assign(guild.addChannel(), channel));
    for (const { id, name } of members) {
      const member = Object.assign(guild.member(name), { id });
      member.user.id = id;
      if (name === "Manager") member.permissionBits = venue.manager.permissionBits;
      venue[name.toLowerCase()] = member;
    }
    Object.assign(venue, { guild, channel: guild.channels[0] });
  }
  return Object.assign(venue, { posted });
}

/** What the release with this format stored and showed. */
export function fixtureOf(format) {
  const pathOf = (name) =>
    fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));
  const read = (name) => readFileSync(pathOf(name), "utf8");
  const RECORDS = [
    ["format", `{"value":${format}}`],
    ...read("store.backup").trim().split("\n").slice(1, -1).map(JSON.parse),
  ];
  const oldData = () => new Map(RECORDS.map(([key, text]) => [`quiznight:${key}`, text]));
  const oldVenue = (clock) => venueOf(JSON.parse(read("discord.json")), clock);
  return {
    BACKUP: pathOf("store.backup"),
    SHOWN: JSON.parse(read("shown.json")),
    RECORDS,
    oldData,
    oldVenue,
    async oldStore(kind) {
      const url = await emptyStore(kind);
      await withStore(url, async (store) => {
        for (const [key, text] of RECORDS) await store.setText(key, text);
      });
      return url;
    },
    async upgradedVenue() {
      const venue = await oldVenue();
      venue.backend = new MemoryBackend(oldData());
      await migrate(new Store(venue.backend));
      return venue.boot();
    },
    /** Ends the open games and deletes their nights, so that they keep no question secret. */
    async clearOpenGames(venue) {
      const { length: before } = await venue.nights();
      for (const channel of venue.guild.channels)
        await venue.manager.in(channel).slash("quiz stop");
      const root = `quiznight:guild:${venue.guild.id}:root`;
      await venue.until(() => venue.backend.data.get(root).includes('"live":[]'), { leap: 0 });
      for (const { number: night } of (await venue.nights()).slice(0, -before)) {
        const { message } = await venue.manager.slash("quiz-admin delete-night", { night });
        await venue.manager.press(message, "Yes, delete it");
      }
      return venue;
    },
  };
}
