import { expect, test } from "vitest";
import { CAPITALS, openVenue } from "../support/venue.ts";

const DAY = 86_400_000;
const forget = async (member) =>
  member.press((await member.slash("quiz forget")).message, "Yes, forget me");

test("after forget, no stored key or value holds the player's id, name or answers", async () => {
  const venue = await openVenue();
  const { ana, ben } = venue;
  const zed = venue.guild.member("Zebedee", { isManager: true });
  await venue.night(
    [
      [zed, "Paris"],
      [ana, "Rome"],
    ],
    [
      [zed, "Xanadu"],
      [ana, "Lima"],
    ],
  );
  await zed.press((await zed.slash("quiz review")).message, "Accept: Xanadu");
  await venue.night([[zed, "Xanadu"]], [[zed, "Lima"]]);
  await venue.answer(zed, (await zed.slash("quiz practice")).message, "Paris");
  await zed.slash("quiz save", { file: { name: "mine.txt", content: CAPITALS } });
  await venue.start(CAPITALS, { at: "in 2 days" }, zed);

  await venue.start(CAPITALS, { teams: true, questions: 2 }, zed);
  await venue.team("Zebedee's lot", zed, ben);
  await venue.question(1, { nth: 3 });
  zed.say("Paris");
  await venue.question(2, { nth: 3 });
  zed.say("Xanadu");
  await zed.press((await zed.slash("quiz forget")).message, "Cancel");
  expect(venue.stored).toContain(zed.id);

  expect((await forget(zed)).text).toContain("Done");
  const traces = new RegExp(`${zed.id}|Zebedee|Xanadu`);
  expect(venue.stored).not.toMatch(traces);
  await venue.podium({ nth: 3 });
  await venue.host.press(
    (await venue.host.slash("quiz review", { night: 1 })).message,
    "Void the question",
  );
  expect(venue.stored).not.toMatch(traces);
  expect(await venue.scores()).toEqual({ Ben: 1, "Former player": 1 });
  expect((await ana.slash("quiz leaderboard")).text).toMatch(
    /Season 1\n.* Ana.*\n\nYou are in place 1 of 1/,
  );
});

test("a player forgotten in mid-game is not brought back by their earlier chat or a team they left", async () => {
  const venue = await openVenue();
  const [zed, al] = ["Zebedee", "Al"].map((name) => venue.guild.member(name));
  await venue.start(CAPITALS, { questions: 1, teams: true });
  await venue.team("Zebedee's lot", zed);
  await venue.team("The Royals", al, zed);
  await venue.play([
    [zed, "Rome"],
    [zed, "my own chatter"],
  ]);
  for (const member of [zed, al]) await forget(member);
  await venue.kill();
  venue.ana.say("Paris");
  await venue.boot();
  await venue.podium();
  expect(venue.stored).not.toMatch(new RegExp(`${zed.id}|Zebedee|Rome|chatter`));
  expect((await venue.nights())[0].table).toMatchObject([{ name: "Ana" }, { name: "The Royals" }]);
  expect((await venue.host.slash("quiz review")).text).toContain("Nothing was refused");
});

test("a player forgotten in mid-game is not brought back when the channel is read before the podium", async () => {
  const venue = await openVenue();
  await venue.start(CAPITALS, { questions: 1 });
  await venue.play([
    [venue.ana, "Rome"],
    [venue.ana, "my own chatter"],
  ]);
  await forget(venue.ana);
  await venue.podium();
  expect(await venue.scores()).toEqual({ "Former player": 0 });
});

test("chat that is not an attempt is neither stored nor logged", async () => {
  const venue = await openVenue();
  await venue.night([
    [venue.ana, "// my secret"],
    [venue.ana, "Paris"],
    [venue.ana, "another secret"],
  ]);
  venue.ben.say("a later secret");
  await venue.pass(5000);
  expect(venue.stored).toContain('"text":"Paris"');
  expect(venue.stored + venue.logs).not.toContain("secret");
});

test("a manager erases the guild's data, even in mid-game, and no other guild's", async () => {
  const venue = await openVenue();
  const other = venue.discord.addGuild().member("Dee");
  await other.slash("quiz save", { file: { name: "kept.txt", content: CAPITALS } });
  await venue.night([[venue.ana, "Paris"]]);
  await venue.start();
  await venue.manager.press(
    (await venue.manager.slash("quiz-admin erase")).message,
    "Yes, erase everything",
  );
  await venue.pass(60_000);
  expect(venue.stored).not.toContain(`guild:${venue.guild.id}`);
  expect((await other.slash("quiz packs")).text).toContain("kept");
  expect((await venue.start()).text).toContain("Starting");
});

test.each([
  ["is removed", false, (venue) => venue.guild.kickBot()],
  [
    "is removed while it is down",
    false,
    (venue) =>
      venue
        .kill()
        .then(() => venue.guild.kickBot())
        .then(() => venue.boot()),
  ],
  [
    "sits out an outage",
    true,
    (venue) =>
      venue.discord.gateway.dispatch(
        "GUILD_DELETE",
        { id: venue.guild.id, unavailable: true },
        venue.guild.id,
      ),
  ],
  [
    "is removed and invited back",
    true,
    (venue) => {
      venue.guild.kickBot();
      venue.discord.gateway.dispatch("GUILD_CREATE", venue.guild.payload(), venue.guild.id);
    },
  ],
])("30 days after the bot %s, the guild's data is kept: %s", async (_, isKept, leave) => {
  const venue = await openVenue();
  await venue.night([[venue.ana, "Paris"]]);
  await leave(venue);
  await venue.pass(1000);
  const daysLater = async (days) => {
    venue.clock.skip(days * DAY);
    await venue.pass(1000);
    return venue.stored.includes(venue.ana.id);
  };
  expect([await daysLater(29), await daysLater(2)]).toEqual([true, isKept]);
});
