// Discord says no: to one message, for now, or to the channel. The host learns which, and what to do.
import { expect, test, vi } from "vitest";
import { timeOf } from "../loopback/discord.ts";
import { textOf } from "../loopback/limits.ts";
import { componentsOf } from "../loopback/member.ts";
import { expectScriptPlayed, startScript } from "../support/script.ts";
import { CAPITALS, openVenue, Venue } from "../support/venue.ts";

const told = (venue, interaction, pattern) =>
  venue.until(() => pattern.test(interaction.texts), { leap: 100 });
const isPost = ({ method, path }) => method === "POST" && path.startsWith("/channels/");

test.each([
  ["a private thread that the bot is not in", (guild) => guild.addChannel(12), /mention me there/],
  ["a locked thread", (guild) => guild.addChannel(11).update({ isLocked: true }), /Unlock it/],
])(
  "a start in %s gets the remedy in place of its reply, and leaves nothing",
  async (_, threadIn, remedy) => {
    const venue = await openVenue();
    const thread = threadIn(venue.guild);
    const host = venue.host.in(thread);
    const started = await venue.start(CAPITALS, {}, host);
    await told(venue, started, remedy);
    expect([started.text, componentsOf(started.message)]).toEqual([
      expect.stringContaining("did not start"),
      [],
    ]);
    await venue.until(() => !venue.stored.includes(":game:"));
    expect(await venue.nights()).toEqual([]);

    thread.update({ isLocked: false });
    host.say(`<@${venue.discord.bot.id}>`);
    await venue.start(CAPITALS, {}, host);
    await venue.question(1, { channel: thread });
  },
);

test.each([
  ["a harmful link", "What is at https://harmful.example/a now? Lima", /harmful/],
  ["AutoMod", "Which is a naughty city? Lima", /AutoMod/],
])(
  "a question refused for %s is skipped and not counted, and the host is told",
  async (_, line, cause) => {
    const venue = await openVenue();
    venue.guild.blocked = /naughty/;
    const started = await venue.start(CAPITALS.replace(/.*Peru.*/, line));
    await venue.play([[venue.ana, "Paris"]]);
    await venue.question(3);
    venue.ana.say("Oslo");
    expect(textOf(await venue.podium())).toContain("Ana · 2 out of 2");
    expect(venue.channel.postsLike(/could not post question 2\. It is skipped/)).toHaveLength(1);
    expect(venue.channel.postsLike(/Lima/)).toEqual([]);
    expect(started.followUps.map(textOf)).toEqual([expect.stringMatching(cause)]);
  },
);

test("a refused reveal costs no point and stops nothing", async () => {
  const venue = await openVenue();
  venue.guild.blocked = /Paris/;
  const started = await startScript(venue.guild);
  expect(textOf(await venue.podium())).toContain("Ana · 2 out of 2");
  expect(started.texts).toMatch(
    /could not post the answer to question 1 .*AutoMod.*No point is lost/,
  );
});

test("a passing block is tried again, and troubles nobody", async () => {
  const venue = await openVenue();
  let posts = 0;
  venue.discord.interfere = (call) =>
    isPost(call) && ++posts % 2 > 0 && { status: 403, code: 40333 };
  const started = await startScript(venue.guild);
  await venue.podium();
  expectScriptPlayed(venue.guild, await venue.nights());
  expect(started.followUps).toBeUndefined();
});

test("a lost permission holds the game and tells the host, and the game goes on once it is back", async () => {
  const venue = await openVenue();
  const started = await startScript(venue.guild);
  await venue.question(1);
  venue.channel.permissions.delete("SendMessages");
  await told(venue, started, /on hold.*allow Send Messages.*within 2 minutes/);
  await venue.pass(90_000);
  venue.channel.permissions.add("SendMessages");
  await venue.podium();
  expectScriptPlayed(venue.guild, await venue.nights());
});

test("a host whose command is too old to follow up hears of the end by direct message", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.play([[venue.ana, "Paris"]]);
  await venue.manager.slash("quiz pause");
  await venue.pass(20 * 60_000, 60_000);
  venue.channel.permissions.delete("SendMessages");
  await venue.manager.slash("quiz resume");
  const messages = () => venue.discord.directMessages.get(venue.host.id);
  await venue.until(() => messages()?.length === 2);
  expect(messages()).toEqual([
    expect.stringContaining("on hold"),
    expect.stringMatching(/has ended.*night 1 in/),
  ]);
});

test.each([true, false])(
  "a gateway that goes quiet holds the game at its first post, and loses no answer (Message Content: %s)",
  async (hasMessageContent) => {
    const venue = await Venue.create();
    const { gateway } = Object.assign(venue.discord, { hasMessageContent });
    await venue.boot();
    await venue.start(CAPITALS, { questions: 1, seconds: 5 });
    await venue.until(/Quiz night with/, { leap: 0 });
    gateway.goQuiet();
    const card = await venue.question(1);
    if (hasMessageContent) venue.ana.say("Paris");
    await venue.until(() => venue.logs.join("").includes("gone quiet"), { leap: 100 });
    await venue.until(/Back after an interruption/, { leap: 100 });
    expect(venue.channel.postsLike(/^Answer 1/m)).toEqual([]);
    if (!hasMessageContent) await venue.answer(venue.ana, card, "Paris");
    expect(await venue.reveal(1)).toContain("1 of 1 had it");
    expect(gateway.identifies).toBe(1);
  },
);

test("a repost that has no echo is not taken for a quiet gateway", async () => {
  const venue = await openVenue();
  venue.discord.on("post", (post) => {
    if (textOf(post).includes("Quiz night with")) venue.backend.isDead = true;
  });
  await venue.start(CAPITALS, { gap: 30 });
  await venue.until(/Quiz night with/, { leap: 0 });
  await venue.kill();
  await venue.boot();
  await venue.question(1);
  expect(venue.channel.postsLike(/Quiz night with/)).toHaveLength(1);
  expect(venue.logs.join("")).not.toContain("gone quiet");
});

test("a request to reconnect keeps the session, and the players notice nothing", async () => {
  const venue = await openVenue();
  await startScript(venue.guild);
  await venue.question(1);
  await venue.discord.gateway.askToReconnect();
  await venue.until(() => venue.logs.join("").includes("is back"), { leap: 0 });
  await venue.podium();
  expectScriptPlayed(venue.guild, await venue.nights());
  expect([venue.discord.gateway.identifies, venue.channel.postsLike(/interruption/)]).toEqual([
    1,
    [],
  ]);
});

test("a game is held while its guild is unavailable", async () => {
  const venue = await openVenue();
  await venue.start(CAPITALS, { questions: 1 });
  await venue.question(1);
  venue.guild.setAvailable(false);
  venue.ana.say("Paris");
  await venue.pass(600_000, 10_000);
  const backAt = venue.clock.now();
  venue.guild.setAvailable(true);
  expect(timeOf(await venue.until(/^Answer 1/m)) - backAt).toBeGreaterThanOrEqual(25_000);
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test("a guild that is unavailable at login delays no other", async () => {
  const venue = await Venue.create();
  venue.discord.addGuild().setAvailable(false);
  const booted = venue.boot();
  await venue.until(() => venue.discord.gateway.identifies > 0, { leap: 0 });
  // The stand-in refuses a reply that is over three seconds late.
  expect((await venue.ana.slash("quiz help")).text).toContain("Quiz Night");
  await booted;
});

test("a refused picture's address is never shown, its card closes, and practice asks it", async () => {
  const venue = await openVenue();
  const started = await venue.start("Which city? https://refused.example/street.jpg Paris");
  const card = await venue.question(1);
  venue.ana.say("Lyon");
  await venue.until(() => textOf(card).includes("Closed"));
  await venue.podium();
  const { message } = await venue.ana.slash("quiz practice");
  for (const shown of [card, message]) {
    expect(textOf(shown)).toMatch(/would not show this question's picture.*Which city/s);
    expect(JSON.stringify(shown)).not.toContain("street.jpg");
  }
  expect(started.texts).toContain("void it with");
});

test.each(["Пятница.txt", "Friday night.txt"])("a file called %s keeps its name", async (name) => {
  const venue = await openVenue();
  const file = { name, content: CAPITALS };
  expect((await venue.host.slash("quiz start", { file })).text).toContain(`**${name}**`);
  expect((await venue.host.slash("quiz save", { file })).text).toContain(
    `**${name.slice(0, -4).toLowerCase()}**`,
  );
});

test("when Message Content is taken away in mid-question, the game goes on by button", async () => {
  const venue = await openVenue();
  await venue.start(CAPITALS, { questions: 1, seconds: 60 });
  const card = await venue.question(1);
  venue.ana.say("Paris");
  await venue.until(() => textOf(card).includes("Ana"));
  venue.discord.hasMessageContent = false;
  venue.discord.gateway.closeAll(4014);
  await venue.until(/can no longer read chat/, { leap: 0 });
  await venue.until(() => componentsOf(card).length > 0, { leap: 100 });
  await venue.answer(venue.ben, card, "Paris");
  expect(await venue.scores()).toEqual({ Ana: 1, Ben: 1 });
});

test("commands that cannot be registered stop no game, and are registered later", async () => {
  const venue = await openVenue();
  await startScript(venue.guild);
  await venue.kill();
  venue.discord.commands = [];
  venue.discord.interfere = ({ method }) => method === "PUT" && { status: 503 };
  await venue.boot();
  await venue.podium();
  expectScriptPlayed(venue.guild, await venue.nights());
  venue.discord.interfere = undefined;
  await venue.until(() => venue.discord.commands.length > 0, { leap: 10_000 });
});

test("an Activity's Entry Point command is kept", async () => {
  const venue = await Venue.create();
  venue.discord.commands = [{ name: "launch", type: 4 }];
  await venue.boot();
  expect(venue.discord.commands.map(({ name }) => name)).toEqual([
    "quiz",
    "quiz-admin",
    "house",
    "launch",
  ]);
});

test("slowmode, a role that cannot be pinged and a missing bot are each said, with the remedy", async () => {
  const venue = await openVenue();
  const { guild, manager, host, discord } = venue;
  const slow = () => host.in(guild.addChannel().update({ slowmode: 30 }));
  expect((await venue.start(CAPITALS, {}, slow())).text).toMatch(
    /slowmode of 30 seconds.*answers: private/,
  );
  expect((await venue.start(CAPITALS, { answers: "private" }, slow())).text).not.toContain(
    "slowmode",
  );

  const setRole = (options) =>
    manager.slash("quiz-admin quiz-role", { role: guild.addRole("Quizzers", options) });
  expect((await setRole()).text).not.toContain("cannot ping");
  expect((await setRole({ mentionable: false })).text).toMatch(
    /cannot ping.*allow anyone to mention it/,
  );
  expect((await venue.start(CAPITALS, { at: "in 2h" })).text).toContain("cannot ping");

  const without = discord.addGuild();
  without.kickBot();
  expect((await venue.start(CAPITALS, {}, without.member("Dee"))).text).toMatch(
    /but I was not.*oauth2\/authorize/,
  );
});

test("a bug in a card is logged with its stack and not tried again, and the night goes on", async () => {
  const venue = await openVenue();
  const cards = await import("../../src/discord/cards/reveal.ts");
  const broken = vi.spyOn(cards, "revealCard").mockImplementationOnce(() => undefined.length);
  const started = await startScript(venue.guild);
  expect(textOf(await venue.podium())).toContain("Ana · 2 out of 2");
  expect(broken).toHaveBeenCalledTimes(2);
  broken.mockRestore();
  const errors = venue.logs
    .map((line) => JSON.parse(line))
    .filter(({ level }) => level === "error");
  expect(errors).toMatchObject([{ err: { stack: expect.stringContaining("effectCard") } }]);
  expect(started.texts).toContain("a fault of mine");
});
