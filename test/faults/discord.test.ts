// Faults on Discord's side. Lost permissions, a deleted channel and a kick are in start-stop.test.ts.
import { expect, test } from "vitest";
import { timeOf } from "../loopback/discord.ts";
import { textOf } from "../loopback/limits.ts";
import { expectScriptPlayed, startScript } from "../support/script.ts";
import { CAPITALS, openVenue, Venue } from "../support/venue.ts";

async function expectPlayed(venue, guild = venue.guild, label = undefined) {
  await venue.podium({ channel: guild.channels[0] });
  expectScriptPlayed(guild, await venue.nights(guild), label);
}

test.each([true, false])(
  "a gateway that drops in mid-question holds the game and loses no reply (resume: %s)",
  async (canResume) => {
    const venue = await openVenue();
    const { gateway } = venue.discord;
    await venue.start(CAPITALS, { questions: 1 });
    await venue.play([[venue.ana, "Paris"]]);
    await gateway.cut({ canResume });
    venue.ben.say("Paris");
    venue.clock.skip(60_000);
    venue.cy.say("Paris");
    expect(venue.channel.postsLike(/^Answer 1/m)).toEqual([]);

    const restoredAt = venue.clock.now();
    gateway.restore();
    await venue.until(/Back after an interruption/, { leap: 0 });
    venue.host.say("Nice, France");
    expect(timeOf(await venue.until(/^Answer 1/m)) - restoredAt).toBeGreaterThanOrEqual(25_000);
    expect(await venue.scores()).toEqual({ Ana: 1, Ben: 1, Cy: 1, Host: 0 });
    expect(await venue.nights()).toHaveLength(1);
    expect(gateway.identifies).toBe(canResume ? 1 : 2);
  },
);

test.each([true, false])(
  "a gateway that drops between questions asks none until it is back (resume: %s)",
  async (canResume) => {
    const venue = await openVenue();
    await startScript(venue.guild);
    await venue.reveal(1, { leap: 100 });
    await venue.discord.gateway.cut({ canResume });
    venue.discord.gateway.restore();
    await venue.until(() => venue.bot.status().isConnected, { leap: 0 });
    await expectPlayed(venue);
  },
);

test("a scheduled night waits for the gateway", async () => {
  const venue = await openVenue();
  const { gateway } = venue.discord;
  await venue.start(CAPITALS, { questions: 1, at: "in 2 minutes" });
  await gateway.cut({ canResume: true });
  await venue.pass(300_000, 10_000);
  expect(venue.channel.postsLike(/Quiz night with/)).toEqual([]);
  gateway.restore();
  await venue.until(() => venue.bot.status().isConnected, { leap: 0 });
  await venue.play([[venue.ana, "Paris"]]);
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test("a single event that is never delivered costs no point", async () => {
  const venue = await openVenue();
  await startScript(venue.guild, (member, text) => member.say(text, { isHeld: text === "paris" }));
  await expectPlayed(venue);
});

test("a kick while the bot is down still files the night", async () => {
  const venue = await openVenue();
  await venue.start();
  await venue.play([[venue.ana, "Paris"]], []);
  await venue.kill();
  venue.guild.kickBot();
  await venue.boot();
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test("events that come backwards, and each of them twice, count as they were sent", async () => {
  const venue = await openVenue();
  const held = [];
  await startScript(venue.guild, (member, text, place) => {
    held.unshift(member.say(text, { isHeld: true }));
    // The first question's replies come once more, among the second's.
    if (place === 3) for (const { deliver } of [...held, ...held]) deliver();
  });
  await expectPlayed(venue);
});

const NEVER = new Promise(() => undefined);
const REQUESTS = 10;

// discord.js itself tries a request four times, so five failures reach the bot's own retries.
test.each([
  ["a 429", { retryAfter: 0.2 }, 2],
  ["a 502 before it takes effect", { status: 502 }, 5],
  ["a 500 after it has taken effect", { status: 500, isApplied: true }, 5],
  ["a time-out before it takes effect", { status: 504, until: NEVER }, 1],
  ["a time-out after it has taken effect", { until: NEVER }, 1],
])("a night outlives %s on any one of its requests", async (_, fault, times) => {
  const venue = await (await Venue.create()).boot(fault.until && { timeAllowed: () => 1500 });
  const nights = Array.from({ length: REQUESTS }, (_, failsFrom) => ({
    guild: venue.discord.addGuild(),
    failsFrom,
    requests: 0,
  }));
  const struck = new Set();
  venue.discord.interfere = ({ method, path, body }) => {
    const night = nights.find(({ guild }) => path.includes(guild.channels[0].id));
    const place = night ? night.requests++ - night.failsFrom : -1;
    if (place < 0 || place >= times) return undefined;
    struck.add(method === "POST" ? body.embeds?.[0].title.match(/[A-Z]\w+ \w+/)[0] : method);
    return fault;
  };
  await Promise.all(nights.map(({ guild }) => startScript(guild)));
  await venue.until(
    () => nights.every(({ guild }) => guild.channels[0].postsLike(/Final scores/).length > 0),
    { leap: 25 },
  );
  for (const { guild, failsFrom } of nights)
    await expectPlayed(venue, guild, `request ${failsFrom}`);
  expect([...struck]).toEqual(
    expect.arrayContaining(["Quiz night", "Question 1", "Answer 1", "Question 2", "PATCH"]),
  );
});

test("a game starts even if the reply to its host cannot be sent", async () => {
  const venue = await openVenue();
  venue.discord.interfere = ({ path }) => path.startsWith("/interactions/") && { status: 503 };
  startScript(venue.guild);
  await venue.until(() => venue.logs.join("").includes("Cannot answer an interaction"), {
    leap: 0,
  });
  await expectPlayed(venue);
});

test("one guild's broken channel and damaged records never reach another", async () => {
  const venue = await openVenue();
  const [damaged, unreachable] = [venue.discord.addGuild(), venue.discord.addGuild()];
  venue.backend.data.set(`quiznight:guild:${damaged.id}:root`, "{oops");
  venue.discord.interfere = ({ path }) =>
    path.includes(unreachable.channels[0].id) && { status: 500 };
  expect((await startScript(damaged)).text).toContain("is damaged");
  await startScript(unreachable);
  await startScript(venue.guild);
  await expectPlayed(venue);
  expect(unreachable.channels[0].posts).toEqual([]);

  venue.discord.interfere = undefined;
  await expectPlayed(venue, unreachable);
});

test.each([
  ["commands", 20, "in 1 second", 1000, (member) => member.slash("quiz help")],
  [
    "uploads",
    15,
    "in 4 seconds",
    4000,
    (member) => member.slash("quiz check", { file: { content: CAPITALS } }),
  ],
])("a flood of %s is slowed after %i, for its sender alone", async (_, burst, wait, rest, act) => {
  const venue = await openVenue();
  let now = venue.clock.now();
  venue.clock.now = () => now;
  const isSlowed = async (member) => /slow down/.test((await act(member)).text);
  for (let n = 0; n < burst; n++) expect(await isSlowed(venue.ana)).toBe(false);
  const refusal = await act(venue.ana);
  expect(refusal.text).toContain(wait);
  expect(refusal.isPrivate).toBe(true);
  expect(await isSlowed(venue.ben)).toBe(false);
  now += rest;
  expect([await isSlowed(venue.ana), await isSlowed(venue.ana)]).toEqual([false, true]);
  delete venue.clock.now;
});

test("the log of a night full of failures holds no token, name or typed text", async () => {
  const venue = await openVenue();
  let requests = 0;
  venue.discord.interfere = ({ path }) =>
    path.startsWith("/channels/") && ++requests % 5 > 0 && { status: 500 };
  await startScript(venue.guild);
  const podium = await venue.podium({ leap: 100 });
  expect(textOf(podium)).toContain("Ana");
  const entries = venue.logs.map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({ level: "warn", guildId: venue.guild.id, err: expect.anything() }),
  );
  expect(venue.logs.join("")).not.toMatch(/made-up|token-|Ana|Paris|Lyon|Cusco/);
});
