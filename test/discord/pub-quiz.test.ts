import { expect, test } from "vitest";
import { textOf } from "../loopback/limits.ts";
import { clip, picture } from "../support/media.ts";
import { zip } from "../support/office.ts";
import { openVenue } from "../support/venue.ts";

const NIGHT = zip({
  "night.txt": `Saturday at the Swan

Round 1: Pictures
Name the building.
1. Which is this? ![](pics/pisa.png)
Answer: Tower of Pisa

Round 2: Music
1. Name the artist and title (1 point each).
clips/believe.mp3 0:01-0:11
Answer: Cher - Believe

Round 3: Lists
1. Name all four seasons (half a point each).
Answer: Spring, Summer, Autumn, Winter
2. Which are metals? (all that apply)
A. Tin*
B. Neon
C. Zinc*

Round 4: In order (double points)
1. Put these in order, smallest first:
A. Horse
B. Flea
C. Cat
Answer: B, C, A

Tie-break
Nearest wins: how many bones are in a foot? 26`,
  "pics/pisa.png": picture(),
  "clips/believe.mp3": clip(20),
});

test("a pub quiz plays in teams, through a kill, to a tie-break", async () => {
  const venue = await openVenue();
  const { host, ana, ben, cy, manager: di } = venue;
  await venue.start(NIGHT, { teams: true, answers: "private", gap: 10 });
  await venue.team("Owls", ana, ben);
  await venue.team("Foxes", cy);
  await venue.team("Hares", di);

  let card = await venue.question(1);
  expect(venue.channel.postsLike(/Name the building/)).toHaveLength(1);
  await venue.answer(ana, card, "tower of pisa"); // Owls 1
  await venue.answer(cy, card, "Big Ben"); // Foxes 0
  await venue.answer(di, card, "Tower of Pisa"); // Hares 1

  card = await venue.question(2);
  await venue.answer(ben, card, ["Believe", "Cher"]); // Owls 3
  await venue.kill();
  await venue.boot();
  await venue.answer(cy, card, ["Cher", "Believe"]); // Foxes 2
  await venue.answer(di, card, ["Madonna", "Believe"]); // Hares 2
  expect(await venue.reveal(2)).toMatch(
    /\*\*Cher\*\*: Owls, Foxes\n.*\*\*Believe\*\*: Owls, Foxes, Hares/,
  );

  card = await venue.question(3);
  await venue.answer(ana, card, ["winter", "summer", "spring", "monsoon"]); // Owls 4.5
  await venue.answer(cy, card, ["autumn"]); // Foxes 2.5
  await venue.answer(di, card, "winter spring summer autumn"); // Hares 4

  card = await venue.question(4);
  const pickAll = async (member, picks) =>
    member.submit(await member.press(card, "Pick all that are right"), picks);
  await pickAll(ana, /Tin|Zinc/); // Owls 5.5
  await pickAll(cy, /Tin|Zinc/); // Foxes 3.5
  await pickAll(di, /Tin|Zinc|Neon/); // Hares 4

  card = await venue.question(5);
  await venue.answer(ana, card, "cat, flea, horse"); // Owls 5.5
  await venue.answer(cy, card, "flea, cat, horse"); // Foxes 5.5

  card = await venue.until(/^Tie-break 1/m);
  await venue.answer(ana, card, "30");
  await venue.answer(cy, card, "about 24");
  expect((await venue.answer(di, card, "26")).text).toContain("share first place");

  expect(textOf(await venue.podium())).toMatch(/Foxes.*tie-break/);
  const [night] = await venue.until(async () =>
    (await venue.nights())[0] ? venue.nights() : undefined,
  );
  expect(night).toMatchObject({
    total: 5,
    table: [
      { name: "Foxes", place: 1, points: 5.5, correct: 3 },
      { name: "Owls", place: 2, points: 5.5, correct: 3 },
      { name: "Hares", place: 3, points: 4, correct: 2 },
    ],
  });
  expect((await host.slash("quiz history")).text).toContain("Foxes · 5.5 points · 3/5");
});

test("the host accepts one part, and the league, the export and practice follow", async () => {
  const venue = await openVenue();
  const { host, ana, ben } = venue;
  await venue.start("Name the four Beatles. Answer: John; Paul; George; Ringo");
  await venue.play([
    [ana, "john, paul, harrison"],
    [ben, "ringo george paul john"],
  ]);
  await venue.podium();
  const points = async () =>
    Object.fromEntries(
      (await venue.nights())[0]?.players.map(({ name, points }) => [name, points]) ?? [],
    );
  await venue.until(async () => (await points()).Ana);
  expect(await points()).toEqual({ Ben: 4, Ana: 2 });

  const review = await host.slash("quiz review");
  await host.pick(review.message, /Accept the part George/);
  expect(textOf(await venue.until(/Ruling on question 1/))).toContain("George");
  expect(await points()).toEqual({ Ben: 4, Ana: 3 });
  expect(await venue.scores()).toEqual({ Ben: 1, Ana: 0 });
  expect((await ana.slash("quiz leaderboard")).text).toMatch(/Ana.*0\.75/);

  const practice = await ana.slash("quiz practice");
  expect(
    (await venue.answer(ana, practice.message, ["Ringo", "George", "Paul", "John"])).text,
  ).toContain("✅");
});
