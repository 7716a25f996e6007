import { expect, test } from "vitest";
import { textOf } from "../loopback/limits.ts";
import { xlsx } from "../support/office.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

const SHEET = [
  ["Round", "Question", "A", "B", "Answer", "Image", "Note", "Points"],
  [
    "Space",
    "Which planet is red?",
    "Venus",
    "Mars",
    "B",
    "https://example.com/sky.png",
    "Rust colours it.",
    2,
  ],
  ["Sea", "Which ocean is largest?", "", "", "Pacific"],
];
const file = (content = CAPITALS) => ({ name: "Friday Night.txt", content });

test("a workbook plays with rounds, a picture, a note, and choices by letter, text or button", async () => {
  const venue = await openVenue();
  const { ana, ben, cy, host, manager } = venue;
  await venue.start(xlsx({ Sheet1: SHEET }));
  const card = await venue.question(1);
  expect(textOf(card)).toMatch(/\*\*A\.\*\* Venus\n\*\*B\.\*\* Mars[\s\S]*Worth 2 points/);
  expect(textOf(card)).not.toMatch(/Clue|example\.com/);
  expect(card.embeds[0].image).toEqual({ url: "https://example.com/sky.png" });
  const stale = structuredClone(card);

  ana.say("b");
  ben.say("mars");
  host.say("A");
  const receipt = await cy.press(card, "B");
  expect([receipt.text, receipt.isPrivate]).toEqual(["📨 Your answer is in: **B. Mars**", true]);
  expect((await host.press(card, "B")).text).toContain("already answered **A. Venus**");
  expect(await venue.reveal(1)).toMatch(
    /## B\. Mars\n💡 Rust colours it.[\s\S]*Ana · 2 points · 1\/1/,
  );

  await venue.question(2);
  expect((await manager.press(stale, "B")).text).toContain("after the question closed");
  expect(venue.channel.postsLike(/🔔/).map(textOf)).toEqual([
    "🔔 Space\nRound 1 of 2 · 1 question",
    expect.stringMatching(/^📊 Standings after Space\n🥇 Ana[\s\S]*🔔 Sea/),
  ]);
  expect(await venue.scores()).toEqual({ Ana: 1, Ben: 1, Cy: 1, Host: 0 });
});

test("twenty of the longest choices fit a card", async () => {
  const venue = await openVenue();
  const wrong = Array.from({ length: 19 }, (_, n) => `${n}${"_".repeat(298)}`);
  await venue.start(
    JSON.stringify([
      {
        question: "_".repeat(1000),
        correct_answer: "x",
        incorrect_answers: wrong,
        note: "_".repeat(1000),
      },
    ]),
  );
  expect((await venue.question(1)).components).toHaveLength(4);
  expect(await venue.reveal(1)).toMatch(/[A-T]\. x/);
});

test("check shows privately how a file is read, and attaches a list that does not fit", async () => {
  const venue = await openVenue();
  const short = await venue.ana.slash("quiz check", {
    file: file(`# Cities\n${CAPITALS}\nCapital of Chad?\nWhere is Oslo Fjord? Oslo`),
  });
  expect(short.isPrivate).toBe(true);
  expect(short.text).toMatch(
    /4 playable questions and 1 problem. Format: lines[\s\S]*Line 5: .*no answer[\s\S]*Line 6: .*own answer[\s\S]*Cities: 4 questions[\s\S]*`p - - - s`\nAnswer: \*\*Paris/,
  );

  const long = await venue.ana.slash("quiz check", { file: file("No answer here?\n".repeat(300)) });
  expect(String(long.message.attachments[0].bytes)).toContain("Line 300: ");
  expect(venue.channel.posts).toEqual([]);
});

test("a big file is read in a thread of its own, refusals included", async () => {
  const venue = await openVenue();
  expect((await venue.start("a? b\n".repeat(200_001))).text).toContain("200,000 questions");
  expect((await venue.start(`${CAPITALS}\n`.repeat(1000))).text).toContain(
    "20 of its 3,000 questions",
  );
});

test("a saved quiz is started, replaced and removed only by its owner or a manager", async () => {
  const venue = await openVenue();
  const { host, ana, manager } = venue;
  const pack = "friday night";
  expect((await host.slash("quiz save", { file: file() })).text).toContain(
    "Saved **friday night**, with 3 questions",
  );
  expect((await ana.slash("quiz packs")).text).toMatch(
    /history-of-computing\*\* · 60 questions[\s\S]*friday night\*\* · 3 questions · by Host/,
  );
  expect(await host.suggestions("quiz start", "pack", "fri")).toMatchObject([{ value: pack }]);
  expect(await ana.suggestions("quiz start", "pack", "fri")).toEqual([]);

  expect((await ana.slash("quiz start", { pack })).text).toContain("only its owner");
  expect((await ana.slash("quiz save", { file: file(), name: "FRIDAY  night" })).text).toContain(
    "belongs to Host",
  );
  expect((await ana.slash("quiz remove", { pack })).text).toContain("Only its owner");
  expect(
    (await venue.discord.addGuild().member("Dee").slash("quiz start", { pack })).text,
  ).toContain("no pack called");

  expect((await manager.slash("quiz save", { file: file("One? 1"), open: true })).text).toContain(
    "Replaced",
  );
  expect((await ana.slash("quiz start", { pack })).text).toContain("1 of its 1 question");
  expect((await host.slash("quiz remove", { pack })).text).toContain("Removed");
  expect([...venue.backend.data.keys()].join()).not.toContain(pack);
});

test("saving refuses an unplayable file, a bundled name, and going over the quota", async () => {
  const venue = await openVenue();
  const save = async (member, name, content) => {
    venue.clock.skip(4000);
    return (await member.slash("quiz save", { file: file(content), name })).text;
  };
  expect(await save(venue.ana, "empty", "No answer?")).toContain("no playable question");
  expect(await save(venue.ana, "capitals")).toContain("is a bundled pack");
  for (let n = 0; n < 10; n++) await save(venue.ana, `ana ${n}`);
  expect(await save(venue.ana, "one more")).toContain("A member can keep 10");
  for (let n = 0; n < 40; n++) await save(venue.manager, `${"_".repeat(45)} ${n}`);
  expect(await save(venue.manager, "one more")).toContain("A server can keep 50");
  expect((await venue.ana.slash("quiz packs")).text).toContain("50 of 50 quizzes");
});

test("a guild gets the questions that it has not had lately", async () => {
  const venue = await openVenue();
  const quiz = Array.from({ length: 9 }, (_, n) => `What follows ${n}? ${n + 1}`).join("\n");
  for (const nth of [1, 2, 3]) {
    await venue.start(quiz, { order: "random", questions: 3, seconds: 5, gap: 2 });
    await venue.podium({ nth });
  }
  expect(
    new Set(
      venue.channel.postsLike(/What follows/).map((card) => /follows \d/.exec(textOf(card))[0]),
    ).size,
  ).toBe(9);
});
