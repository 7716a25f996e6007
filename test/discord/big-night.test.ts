import { expect, test } from "vitest";
import { timeOf } from "../loopback/discord.ts";
import { textOf } from "../loopback/limits.ts";
import { openVenue } from "../support/venue.ts";

const QUIZ = `# Places
Capital of Peru? Lima
Capital of Australia? Sydney
# People
Who wrote Hamlet? Shakespeare
Who painted Guernica? Picasso
# Things
Which metal is liquid in a warm room? Mercury
Which planet is red? (2 points)
A. Venus
B. Mars*`;

/** For each question: what teams say, in turn, and which of that ends up right. */
const SCRIPT = [
  { said: ["Lima", "Cusco", "lima"], right: ["Lima", "lima"] },
  { said: ["Canberra", "Sydney", "Perth", "canberra"], right: ["Canberra", "canberra", "Sydney"] },
  {
    said: ["Shakespear", "Marlowe", "Shakespeare", "Jonson", "Bacon"],
    right: ["Shakespear", "Shakespeare"],
  },
  { said: ["Picasso", "Dali"], right: [] },
  {
    said: ["Lead", "Mercury", "Mercury", "Tin", "Iron", "mercury", "Gold"],
    right: ["Mercury", "mercury"],
  },
  { said: ["b", "Mars", "A"], right: ["b", "Mars"], worth: 2 },
];
const SECONDS = 120;

test("60 players in 12 teams: three rounds, private answers, a pause, an overruling, a void and a kill", async () => {
  const venue = await openVenue();
  const { host, discord } = venue;
  const teams = Array.from({ length: 12 }, (_, t) => ({
    name: `Team ${t}`,
    members: Array.from({ length: 5 }, (_, m) => venue.guild.member(`Player ${t}-${m}`)),
    correct: 0,
    points: 0,
  }));
  await venue.start(QUIZ, {
    teams: true,
    answers: "private",
    spelling: "forgiving",
    scoring: "speed",
    pace: "host",
    seconds: SECONDS,
    gap: 60,
  });
  await Promise.all(teams.map(({ name, members }) => venue.team(name, ...members)));

  for (const [index, { said, right, worth = 1 }] of SCRIPT.entries()) {
    await host.slash("quiz next");
    const card = await venue.question(index + 1);
    let paused = 0;
    for (const [place, team] of teams.entries()) {
      if (index === 2 && place === 6) {
        const pausing = await host.slash("quiz pause");
        await venue.pass(300_000, 60_000);
        paused = timeOf(await host.slash("quiz resume")) - timeOf(pausing);
      }
      const [first, second] = [0, 1].map((turn) => team.members[(index + turn) % 5]);
      const form = await first.press(card, "Answer");
      if (index === 4 && place === 6) {
        await venue.kill();
        venue.clock.skip(20_000);
        await venue.boot();
      }
      venue.clock.skip(200);
      const text = said[place % said.length];
      const receipt = await first.submit(form, text);
      expect(receipt.text).toContain("is in");
      if (right.includes(text)) {
        team.correct++;
        team.points +=
          worth *
          Math.round(1000 - (500 * (timeOf(receipt) - timeOf(card) - paused)) / (SECONDS * 1000));
      }
      venue.clock.skip(200);
      expect((await venue.answer(second, card, said[0])).text).toContain("already answered");
    }
    await host.slash("quiz next");
    await venue.reveal(index + 1);
    const ruling = { 1: "Accept: Canberra", 3: "Void the question" }[index];
    if (ruling) await host.press((await host.slash("quiz review")).message, ruling);
  }

  const podium = textOf(await venue.podium());
  const expected = teams
    .toSorted((a, b) => b.points - a.points)
    .map(({ name, correct, points, members }) => ({
      name,
      correct,
      points,
      place: 1 + teams.filter((other) => other.points > points).length,
      members: members.map(({ id }) => ({ id })),
    }));
  expect(await venue.nights()).toMatchObject([{ total: 5, table: expected }]);
  expect(podium).toContain(`## ${expected[0].name} wins!`);
  expect(podium).toContain("60 players");
  expect(venue.channel.postsLike(/🔔/)).toHaveLength(3);
  expect(discord.gateway.identifies).toBe(2);
});
