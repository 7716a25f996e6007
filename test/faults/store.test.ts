import { once } from "node:events";
import { expect, test } from "vitest";
import { timeOf } from "../loopback/discord.ts";
import { expectScriptPlayed, startScript } from "../support/script.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

/** Each breaks a backend, and returns the function that mends it. */
const FAULTS = {
  down: (backend) => {
    backend.isDown = true;
    return () => Object.assign(backend, { isDown: false });
  },
  full: (backend) => {
    backend.isFull = true;
    return () => Object.assign(backend, { isFull: false });
  },
  frozen: (backend) => {
    const thaw = new AbortController();
    backend.thawed = once(thaw.signal, "abort");
    return () => thaw.abort();
  },
};

test.each(Object.keys(FAULTS))(
  "while the store is %s the game is held and says so, and then gets its time afresh",
  async (fault) => {
    const venue = await openVenue();
    await venue.start(CAPITALS, { questions: 1 });
    await venue.play([[venue.ana, "Paris"]]);
    await venue.until(() => venue.stored.includes(venue.ana.id), { leap: 50 });
    const mend = FAULTS[fault](venue.backend);
    venue.ben.say("Paris");
    await venue.until(/on hold/, { leap: 10 });
    await venue.pass(120_000);
    venue.cy.say("Paris");
    expect(venue.channel.postsLike(/^Answer 1/m)).toEqual([]);

    const mendedAt = venue.clock.now();
    mend();
    expect(timeOf(await venue.until(/^Answer 1/m)) - mendedAt).toBeGreaterThanOrEqual(25_000);
    expect(await venue.scores()).toEqual({ Ana: 1, Ben: 1, Cy: 1 });
    expect(await venue.nights()).toHaveLength(1);
    expect(venue.channel.postsLike(/on hold/)).toHaveLength(1);
  },
);

test.each([
  ["is lost", false],
  ["lands all the same", true],
])(
  "a night outlives the failure of any one write that %s",
  { timeout: 240_000 },
  async (_, lands) => {
    let write = 0;
    for (let hasFailed = true; hasFailed; write++) {
      const venue = await openVenue();
      const { backend } = venue;
      await startScript(venue.guild);
      hasFailed = false;
      let writes = 0;
      for (const method of ["set", "delete"]) {
        const real = backend[method].bind(backend);
        backend[method] = async (...args) => {
          if (writes++ !== write) return real(...args);
          hasFailed = true;
          if (lands) await real(...args);
          throw new Error("The connection was reset");
        };
      }
      await venue.until(() => venue.stored.includes('"live":[]'), { leap: 200 });
      expectScriptPlayed(venue.guild, await venue.nights(), `write ${write}`);
      await venue.kill();
    }
    expect(write).toBeGreaterThan(15);
  },
);

test("an outage is never taken for an empty guild, by a command or at the start", async () => {
  const venue = await openVenue();
  await venue.night([
    [venue.ana, "Paris"],
    [venue.ben, "Lyon"],
  ]);
  await venue.start(CAPITALS, { questions: 1 });
  await venue.question(1, { nth: 2 });
  await venue.kill();
  venue.cy.say("Paris");

  const booting = venue.boot();
  const mend = FAULTS.down(venue.backend);
  await booting;
  for (const command of ["history", "leaderboard", "stats", "packs", "score", "start"])
    expect((await venue.ana.slash(`quiz ${command}`)).text, command).toContain("cannot reach");
  mend();
  await venue.podium({ nth: 2 });
  expect(await venue.nights()).toMatchObject([
    { number: 2, players: [{ name: "Cy", correct: 1 }] },
    { number: 1, players: [{ name: "Ana" }, { name: "Ben" }] },
  ]);
});

test("a damaged league table keeps no night out of the history, and is left as it is", async () => {
  const venue = await openVenue();
  const key = `quiznight:guild:${venue.guild.id}:roster:all`;
  venue.backend.data.set(key, "{oops");
  await startScript(venue.guild);
  await venue.podium();
  expectScriptPlayed(venue.guild, await venue.nights());
  expect((await venue.ana.slash("quiz leaderboard", { period: "all" })).text).toContain(
    "is damaged",
  );
  expect(venue.backend.data.get(key)).toBe("{oops");
});

test("an erase that fails while a game is on hold says so, and the game goes on", async () => {
  const venue = await openVenue();
  await venue.start(CAPITALS, { questions: 1 });
  await venue.question(1);
  const mend = FAULTS.full(venue.backend);
  venue.ana.say("Paris");
  await venue.until(/on hold/, { leap: 10 });
  const { message } = await venue.manager.slash("quiz-admin erase");
  expect((await venue.manager.press(message, "Yes, erase everything")).text).toContain(
    "disk has no room",
  );
  mend();
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test("a damaged list of the questions asked lately stops no start", async () => {
  const venue = await openVenue();
  venue.backend.data.set(`quiznight:guild:${venue.guild.id}:asked`, "{oops");
  await startScript(venue.guild);
  await venue.podium();
  expectScriptPlayed(venue.guild, await venue.nights());
});

test("a schedule whose questions are damaged is called off at its time, and delays no other", async () => {
  const venue = await openVenue();
  const channel = venue.guild.addChannel();
  const damaged = await venue.start(CAPITALS, { at: "in 2 minutes" });
  await venue.start(CAPITALS, { at: "in 3 minutes" }, venue.host.in(channel));
  venue.backend.data.set(`quiznight:guild:${venue.guild.id}:schedule:${damaged.id}`, "{oops");
  const intro = await venue.until(/Quiz night with/, { channel });
  expect(timeOf(intro) - timeOf(damaged)).toBeLessThan(240_000);
  expect(venue.channel.postsLike(/called off.*is damaged/)).toHaveLength(1);
});
