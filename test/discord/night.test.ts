import { describe, expect, test } from "vitest";
import { timeOf } from "../loopback/discord.ts";
import { textOf } from "../loopback/limits.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

test("a night runs from the opening card to the history", async () => {
  const venue = await openVenue();
  const { ana, ben, host } = venue;
  const started = await venue.start();
  expect(started.isPrivate).toBe(true);
  const intro = textOf(await venue.until(/Quiz night with Host\n## capitals\n/));
  expect(intro).toMatch(/Type your answer.*3 questions.*clue: first and last letter/s);

  expect(textOf(await venue.question(1))).toMatch(/France\?[\s\S]*`p - - - s`[\s\S]*<t:\d+:R>/);
  await venue.play(
    [
      [ana, "paris"],
      [ben, "Lyon"],
      [ben, "Paris"],
      [host, "PARIS"],
    ],
    [
      [ana, "Lima"],
      [ben, "lima"],
    ],
    [
      [ana, "oslo"],
      [host, "Oslo"],
    ],
  );
  expect(await venue.reveal(1)).toMatch(
    /## Paris[\s\S]*2 of 3 had it:\*\* Ana, Host[\s\S]*Ben · 0\/1/,
  );
  const podium = await venue.podium();
  expect(textOf(podium)).toContain("## Ana wins!");
  expect(textOf(podium)).toMatch(
    /Ana · 3 out of 3. Perfect!\n.*Host · 2 out of 3. Great! 🔑\n.*Ben · 1 out of 3. Good!/,
  );

  const missed = await ben.press(podium, "What did I miss?");
  expect(missed.isPrivate).toBe(true);
  expect(missed.text).toMatch(
    /❌.*France\?\nAnswer: \*\*Paris\*\*\nYours: Lyon\n\n➖.*Norway\?\nAnswer: \*\*Oslo/,
  );
  expect(missed.text).not.toContain("Peru");
  expect((await ana.press(podium, "What did I miss?")).text).toContain("You missed nothing");
  expect((await venue.cy.press(podium, "What did I miss?")).text).toContain("You did not answer");

  const history = await ben.slash("quiz history");
  expect(history.text).toMatch(/Night 1\*\* · capitals ·[\s\S]*🏆 Ana · 3\/3/);
  expect((await ben.pick(history.message, /Night 1/)).text).toMatch(
    /Ana · 3\/3\n.*Host · 2\/3 🔑\n.*Ben · 1\/3/,
  );
});

test("with neither file nor pack, it plays history-of-computing", async () => {
  const venue = await openVenue();
  await venue.host.slash("quiz start");
  expect(textOf(await venue.until(/Quiz night/))).toMatch(
    /History of computing[\s\S]*25 seconds each/,
  );
  expect(await venue.host.suggestions("quiz start", "pack", "COMPUT")).toMatchObject([
    { value: "history-of-computing" },
  ]);
});

test.each([
  [100, 100],
  [101, 20],
])("a file of %i questions asks %i", async (size, asked) => {
  const venue = await openVenue();
  await venue.start(
    Array.from({ length: size }, (_, n) => `What follows ${n}? ${n + 1}`).join("\n"),
  );
  expect(textOf(await venue.question(1))).toContain(`Question 1 of ${asked}\n`);
});

test("the card shows who has answered, never who is right, by edits three seconds apart", async () => {
  const venue = await openVenue();
  await venue.start();
  const card = await venue.question(1);
  for (let player = 0; player < 12; player++) {
    venue.guild.member(`Player${player}`).say(player % 2 ? "Paris" : "Rome");
    await venue.pass(700);
  }
  await venue.until(() => textOf(card).includes("12 answered"));
  expect(textOf(card)).not.toMatch(/Paris|Rome|✅/);
  expect((await venue.ana.slash("quiz score")).text).toContain("No scores yet");
  await venue.until(() => textOf(card).includes("Closed"));
  const times = venue.channel.edits.map(({ at }) => at);
  expect(times.length).toBeGreaterThan(2);
  expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThanOrEqual(
    2995,
  );
});

test("talk, edits, bots and webhooks neither score nor cost an attempt", async () => {
  const venue = await openVenue();
  const { ana, ben, cy, host, guild, discord } = venue;
  await venue.start(CAPITALS, { questions: 1 });
  const card = await venue.question(1);
  for (const talk of [
    "// rome?",
    "lol",
    "GG!",
    "🎉",
    "<:party:123456>",
    "",
    `<@${ben.id}> rome`,
    "@everyone hi",
  ])
    ana.say(talk);
  ana.say("rome", { type: 19, referenced_message: ben.say("Lyon").message });
  ana.say("pinned", { type: 6 });
  ana.say("Paris", { type: 19, referenced_message: card, mentions: [discord.bot] });
  host.say(`<@${discord.bot.id}> paris`, { mentions: [discord.bot] });
  cy.edit(cy.say("Nice town"), "Paris");
  guild.member("Robot", { isBot: true }).say("Paris");
  guild.member("Hook").say("Paris", { webhook_id: "1" });
  expect(await venue.scores()).toEqual({ Ana: 1, Host: 1, Ben: 0, Cy: 0 });
});

describe("Discord's timestamps decide", () => {
  test("which reply was first, and a repeated event counts once", async () => {
    const venue = await openVenue();
    await venue.start(CAPITALS, { questions: 1 });
    await venue.question(1);
    const first = venue.ana.say("Paris", { isHeld: true });
    venue.ana.say("Rome");
    await venue.pass(1000);
    first.deliver();
    first.deliver();
    expect(await venue.scores()).toEqual({ Ana: 1 });
  });

  test("that a reply sent just before the deadline counts, however late it is delivered", async () => {
    const venue = await openVenue();
    await venue.start(CAPITALS, { questions: 2 });
    const deadline = timeOf(await venue.question(1)) + 25_000;
    await venue.pass(deadline + 100 - venue.clock.now());
    venue.ana.say("Paris", { at: deadline - 5 });
    venue.cy.say("Paris", { at: deadline + 5 });
    await venue.question(2);
    venue.ben.say("Paris", { at: deadline - 5 });
    expect(await venue.scores()).toEqual({ Ana: 1, Ben: 1 });
  });

  test("that an answer typed after the reveal counts for nothing, nor for the next question", async () => {
    const venue = await openVenue();
    await venue.start(CAPITALS, { questions: 2 });
    await venue.reveal(1);
    const afterReveal = venue.ana.say("Paris", { isHeld: true });
    await venue.question(2);
    afterReveal.deliver();
    venue.ana.say("Lima");
    await venue.scores();
    expect((await venue.nights())[0].players).toMatchObject([{ name: "Ana", marks: "-Y" }]);
  });

  test("that a reply which outruns the response to its question's post counts", async () => {
    const venue = await openVenue();
    venue.discord.interfere = ({ body }) => /Question 1/.test(textOf(body ?? {})) && { delay: 400 };
    await venue.start(CAPITALS, { questions: 1 });
    await venue.play([[venue.ana, "Paris"]]);
    expect(await venue.scores()).toEqual({ Ana: 1 });
  });

  test.each([-60_000, 60_000])(
    "the time to answer, with the bot's clock off by %i ms",
    async (skew) => {
      const venue = await openVenue();
      await venue.kill();
      await venue.boot({
        clock: {
          now: () => venue.clock.now() + skew,
          after: (...timer) => venue.clock.after(...timer),
        },
      });
      await venue.start(CAPITALS, { questions: 1 });
      const card = await venue.question(1);
      const openFor = timeOf(await venue.until(/^Answer 1/m)) - timeOf(card);
      expect(openFor).toBeGreaterThanOrEqual(25_000);
      expect(openFor).toBeLessThan(45_000);
    },
  );
});

test("100 players with 32-character names and the longest question fit every message", async () => {
  const venue = await openVenue();
  const crowd = Array.from({ length: 100 }, (_, n) =>
    venue.guild.member(String(n).padStart(32, "*_")),
  );
  const longest = `${"*".repeat(999)}? ${"a*".repeat(150)} | ${"b_".repeat(150)} | ${"c~".repeat(150)}`;
  await venue.host.slash("quiz start", {
    file: { name: `${"_".repeat(200)}.txt`, content: `${longest}\n`.repeat(4) },
  });
  const card = await venue.question(1);
  await venue.play(crowd.map((player) => [player, "a".repeat(150)]));
  expect(await venue.reveal(1)).toContain("100 of 100 had it");
  await venue.until(() => textOf(card).includes("100 answered"));
  const score = await crowd[99].slash("quiz score");
  expect(score.text).toMatch(/place 1 of 100, with 1\/1[\s\S]*Page 1 of 4/);
  expect((await crowd[99].press(score.message, "Next")).text).toContain("Page 2 of 4");
  const missed = await crowd[0].press(await venue.podium(), "What did I miss?");
  expect((await crowd[0].press(missed.message, "Next")).text).toContain("Page 2 of 3");
  const night = await crowd[0].pick((await crowd[0].slash("quiz history")).message, /Night 1/);
  expect(night.text).toContain("Page 1 of 4");
});

test("text from files and players neither pings nor restyles", async () => {
  const venue = await openVenue();
  const troll = venue.guild.member("@everyone **[x](https://a.b)**");
  await venue.start("# ||Round||\n___ and ___ make <@123> `water`? # Hydrogen_and_oxygen");
  expect(textOf(await venue.question(1))).toContain(
    "\\_\\_\\_ and \\_\\_\\_ make \\<@123> \\`water\\`?",
  );
  troll.say("hydrogen and oxygen");
  const reveal = await venue.reveal(1);
  expect(reveal).toContain("## \\# Hydrogen\\_and\\_oxygen");
  expect(reveal).toContain("@\u200beveryone \\*\\*\\[x\\](https\\://a.b)\\*\\*");
  await venue.podium();
  for (const post of venue.channel.posts) expect(post.allowed_mentions).toEqual({ parse: [] });
});

test("five unanswered questions in a row end the game", async () => {
  const venue = await openVenue();
  await venue.start(`${CAPITALS}\n`.repeat(3), { seconds: 5 });
  await venue.play([[venue.ana, "Paris"]]);
  expect(textOf(await venue.podium())).toContain("Nobody answered 5 questions in a row");
  expect(await venue.nights()).toMatchObject([{ total: 6, players: [{ correct: 1 }] }]);
});

test("history is paged, newest first, and each guild has its own", async () => {
  const venue = await openVenue();
  for (let night = 0; night < 11; night++) {
    const host = venue.host.in(venue.guild.addChannel());
    await venue.start(CAPITALS, { gap: 1 }, host);
    await venue.question(1, { channel: host.channel });
    host.say("Paris");
    await host.slash("quiz stop");
  }
  const first = await venue.ana.slash("quiz history");
  expect(first.text).toMatch(/Night 11\*[\s\S]*Night 2\*[\s\S]*Page 1 of 2/);
  expect((await venue.ana.press(first.message, "Next")).text).toMatch(
    /^📜 Quiz history\n\*\*Night 1\*/,
  );
  expect((await venue.ana.slash("quiz history", { night: 12 })).text).toContain("no night 12");
  expect((await venue.discord.addGuild().member("Dee").slash("quiz history")).text).toContain(
    "No quiz has finished",
  );
});

test("help starts with how to play, and has every command, every clue and privacy behind buttons", async () => {
  const { ana, discord } = await openVenue();
  const first = await ana.slash("quiz help");
  expect(first.text).toMatch(/^.*\n\*\*How to play/);
  expect(first.text.length).toBeLessThan(400);
  const { text } = await ana.press(first.message, "Commands");
  for (const { name } of discord.commands[0].options) expect(text).toContain(`/quiz ${name}`);
  expect((await ana.press(first.message, "Clues")).text).toContain("`r s i p a`");
  expect((await ana.press(first.message, "Privacy")).text).toContain("/quiz forget");
});
