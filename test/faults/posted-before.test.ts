// A post that the bot never heard back about may be in the channel all the same.
import { expect, test } from "vitest";
import { textOf } from "../loopback/limits.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

const LONG_OUTAGE = 600_000;
const STILL = { leap: 0 };
const isRetired = (venue) => venue.until(() => venue.stored.includes('"live":[]'));

function crashAfter(venue, pattern) {
  const crash = (post) => {
    if (!pattern.test(textOf(post))) return;
    venue.backend.isDead = true;
    venue.discord.off("post", crash);
  };
  venue.discord.on("post", crash);
}

async function restart(venue, outage) {
  await venue.kill();
  venue.clock.skip(outage);
  await venue.boot();
}

async function pointsOf(venue) {
  await venue.podium();
  return (await venue.nights())[0].players.map(({ points }) => points);
}

test.each([1000, LONG_OUTAGE])(
  "a race's points fall when the players were told, though the bot then died for %i ms",
  async (outage) => {
    const venue = await openVenue();
    crashAfter(venue, /now worth 2/);
    await venue.start(CAPITALS, { style: "race", questions: 1 });
    await venue.until(/now worth 2/);
    venue.ana.say("Paris");
    await restart(venue, outage);
    expect(await pointsOf(venue)).toEqual([2]);
    expect(venue.channel.postsLike(/now worth 2/)).toHaveLength(1);
  },
);

test("a race's points fall with the first try at saying so, whose response was lost", async () => {
  const venue = await openVenue();
  venue.discord.rateLimits.isOn = false;
  let tries = 0;
  venue.discord.interfere = ({ body }) =>
    /now worth 2/.test(body?.content) && ++tries <= 4 && { status: 500, isApplied: true };
  await venue.start(CAPITALS, { style: "race", questions: 1 });
  await venue.until(/now worth 2/, { leap: 100 });
  const answer = venue.ana.say("Paris", { isHeld: true });
  await venue.until(() => /"shownAt":\[\d/.test(venue.stored), STILL);
  answer.deliver();
  expect(await pointsOf(venue)).toEqual([2]);
});

test.each([/Quiz night with/, /🔔 Rivers/, /^Answer 1/m, /Final scores/])(
  "%s is not repeated after a crash and a long outage",
  async (pattern) => {
    const venue = await openVenue();
    crashAfter(venue, pattern);
    venue.discord.on("post", (post) => /^Question 1/m.test(textOf(post)) && venue.ana.say("Oslo"));
    await venue.start("# Towns\nCapital of Norway? Oslo\n# Rivers\nRiver of Rome? Tiber");
    await venue.until(pattern);
    await restart(venue, LONG_OUTAGE);
    await isRetired(venue);
    expect(venue.channel.postsLike(pattern)).toHaveLength(1);
    expect(await venue.scores()).toEqual({ Ana: 1 });
  },
);

test("a podium that is found after a crash still passes the winner's role", async () => {
  const venue = await openVenue();
  const { guild, ana, ben } = venue;
  const role = guild.addRole("Champion");
  venue.channel.permissions.add("ManageRoles");
  await venue.manager.slash("quiz-admin winner-role", { role });
  crashAfter(venue, /Final scores/);
  await venue.start(CAPITALS, { questions: 1 });
  await venue.play([
    [ana, "Paris"],
    [ben, "Lyon"],
  ]);
  await venue.podium();
  await restart(venue, LONG_OUTAGE);
  await isRetired(venue);
  expect([...guild.given]).toEqual([`${ana.id} ${role.id}`]);
  expect(venue.channel.postsLike(/Final scores/)).toHaveLength(1);
});

test("a reveal is not repeated after a long spell without Discord", async () => {
  const venue = await openVenue();
  const isDown = () => venue.channel.postsLike(/^Answer 1/m).length > 0;
  venue.discord.interfere = ({ body }) =>
    isDown()
      ? { status: 503 }
      : /^Answer 1/.test(textOf(body ?? {})) && { status: 503, isApplied: true };
  await venue.start(CAPITALS, { questions: 1 });
  await venue.reveal(1);
  venue.clock.skip(LONG_OUTAGE);
  const failures = () => venue.logs.filter((line) => line.includes("game failed")).length;
  await venue.until(() => failures() >= 2, STILL);
  venue.discord.interfere = undefined;
  await venue.podium();
  expect(venue.channel.postsLike(/^Answer 1/m)).toHaveLength(1);
});

test.each([true, false])(
  "a second pause is told once, and not mistaken for the first (posted before the crash: %s)",
  async (isPosted) => {
    const venue = await openVenue();
    const { host, discord } = venue;
    discord.rateLimits.isOn = false;
    await venue.start(CAPITALS, { seconds: 60 });
    await venue.question(1);
    await host.slash("quiz pause");
    await host.slash("quiz resume");
    await venue.until(/The quiz goes on/, STILL);
    let tries = 0;
    discord.interfere = ({ body }) =>
      /Paused by/.test(body?.content) && ++tries && { status: 503, isApplied: isPosted };
    await host.slash("quiz pause");
    await venue.until(() => tries >= 4, STILL);
    await venue.kill();
    discord.interfere = undefined;
    await restart(venue, LONG_OUTAGE);
    await venue.until(() => venue.stored.includes('"outbox":[]'), STILL);
    expect(venue.channel.postsLike(/The clock is stopped/)).toHaveLength(2);
  },
);

test.each([
  ["before its first question", /Quiz night with/, []],
  ["during a question", /^Question 2/m, [{ name: "Ana", correct: 1 }]],
])("a game that was backed up %s is not played again after a restore", async (_, moment, kept) => {
  const venue = await openVenue();
  const { discord, ana, channel } = venue;
  const answers = ["Paris", "Lima", "Oslo"];
  let backup = null;
  discord.on("post", (post) => {
    const number = /^Question (\d)/m.exec(textOf(post))?.[1];
    if (number === "1" || (number && backup)) ana.say(answers[number - 1]);
  });
  await venue.start();
  await venue.until(moment, { leap: 100 });
  await venue.until(() => venue.stored.includes('"outbox":[]'), STILL);
  backup = new Map(venue.backend.data);
  await isRetired(venue);
  const posts = channel.posts.length;

  await venue.kill();
  venue.backend.data = backup;
  await restart(venue, LONG_OUTAGE);
  await isRetired(venue);
  expect(channel.posts).toHaveLength(posts);
  expect((await venue.nights()).flatMap(({ players }) => players)).toMatchObject(kept);
});
