// A socket that dies without a word, and Discord's daily limit on logins.
import { once } from "node:events";
import { expect, test } from "vitest";
import { Hosting } from "../support/hosting.ts";
import { CAPITALS, openVenue, Venue } from "../support/venue.ts";

const CANNOT_HEAR = /lost my connection/;
const STILL = { leap: 0 };

test("a socket that dies in silence is cut, the channel is told once, and no answer is lost", async () => {
  const venue = await openVenue();
  const { gateway } = venue.discord;
  await venue.start(CAPITALS, { questions: 1, seconds: 5 });
  await venue.until(/Quiz night with/, STILL);
  await gateway.drained();
  gateway.dieInSilence();
  await venue.question(1, { leap: 100 });
  venue.ana.say("Paris");
  await venue.until(CANNOT_HEAR, { leap: 100 });
  // Left to itself, the socket would wait 30 s for an answer to its close frame.
  await once(gateway.sockets, "connection", { signal: AbortSignal.timeout(20_000) });
  await venue.until(/Back after an interruption/, STILL);
  expect(await venue.scores()).toEqual({ Ana: 1 });
  expect([venue.channel.postsLike(CANNOT_HEAR).length, gateway.identifies]).toEqual([1, 1]);
});

test("a long break is told once, and neither a quick one nor a stop is told", async () => {
  const venue = await openVenue();
  const { gateway } = venue.discord;
  await venue.start(CAPITALS, { seconds: 120 });
  await venue.question(1);
  await gateway.askToReconnect();
  await venue.until(() => venue.logs.join("").includes("is back"), STILL);
  await venue.pass(10_000);
  expect(venue.channel.postsLike(CANNOT_HEAR)).toEqual([]);

  await gateway.cut({ canResume: true });
  await venue.pass(60_000);
  gateway.restore();
  await venue.until(/Back after an interruption/, STILL);
  await venue.bot.stop();
  await venue.pass(60_000);
  expect(venue.channel.postsLike(CANNOT_HEAR)).toHaveLength(1);
});

test("restarts in a row log in at once", async () => {
  const venue = await Venue.create();
  for (let restarts = 0; restarts < 5; restarts++) await (await venue.boot()).kill();
  expect(venue.discord.gateway.identifies).toBe(5);
  expect(venue.logs.join("")).not.toContain("Waiting");
});

test("a crash loop is spaced so that the day's logins never run out", async () => {
  const venue = await Venue.create();
  const { clock, discord } = venue;
  const resetsAt = clock.now() + 20 * 3_600_000;
  const logins = { remaining: 110, resetsAt };
  discord.gateway.logins = logins;
  while (clock.now() < resetsAt && logins.remaining > 90) {
    const waits = () => venue.logs.filter((line) => line.includes("Waiting")).length;
    const before = waits();
    let isUp = false;
    venue.boot().then(() => {
      isUp = true;
    });
    await venue.until(() => isUp || waits() > before, STILL);
    if (!isUp) clock.skipToNext(Infinity);
    await venue.until(() => isUp, STILL);
    await venue.kill();
  }
  expect(logins.remaining).toBeGreaterThanOrEqual(100);
  expect(discord.gateway.identifies).toBeGreaterThanOrEqual(10);
});

test("a bot that waits for a login says so, stays up, and stops on SIGTERM", async () => {
  const hosting = await Hosting.create();
  const { gateway } = hosting.venue.discord;
  const limit = { ...gateway.startLimit(), remaining: 101, reset_after: 300 };
  gateway.startLimit = () => limit;
  const patient = await hosting.boot();
  expect(patient.output.stdout).toMatch(/Waiting \d+ s to log in.*Ready/s);
  await patient.kill();

  Object.assign(limit, { remaining: 0, reset_after: 3_600_000 });
  const bot = hosting.launch();
  await bot.printed(/Waiting \d+ s to log in/);
  expect(await bot.kill("SIGTERM")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Stopped"),
  });
  expect(gateway.identifies).toBe(1);
});
