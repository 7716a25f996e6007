import { expect, test } from "vitest";
import { clueLine } from "../../src/discord/cards/kinds/text.ts";
import { en } from "../../src/locales/catalogues.ts";
import { makeClue } from "../../src/quiz/clue.ts";
import { seededRandom } from "../../src/quiz/random.ts";
import { textOf } from "../loopback/limits.ts";
import { componentsOf } from "../loopback/member.ts";
import { CAPITALS, openVenue } from "../support/venue.ts";

const namesIn = (card) => new Set(textOf(card).match(/Player\d+/g)).size;

test("with 231 players, a question lists eight names and the podium ten rows", async () => {
  const venue = await openVenue();
  const players = Array.from({ length: 231 }, (_, n) => venue.guild.member(`Player${n}`));
  await venue.start(CAPITALS, { questions: 1, seconds: 40 });
  const card = await venue.question(1);
  expect(textOf(card)).toContain("40 seconds");
  for (const player of players) player.say("Paris");
  await venue.until(() => textOf(card).includes("231 answered"));
  expect([namesIn(card), textOf(card).includes("… +223")]).toEqual([8, true]);
  expect(namesIn(await venue.until(/^Answer 1/m))).toBeLessThanOrEqual(13);
  const podium = textOf(await venue.podium());
  expect([podium.match(/^🥇/gm).length, podium.includes("… +221")]).toEqual([10, true]);
});

test("a question's card has no menu that an edit could wipe", async () => {
  const venue = await openVenue();
  await venue.start("Which are metals? (select all)\nA. Tin*\nB. Neon\nC. Zinc*");
  const card = await venue.question(1);
  expect(componentsOf(card).map(({ type }) => type)).toEqual([2]);
  const form = await venue.ana.press(card, "Pick all that are right");
  expect((await venue.ana.submit(form, /Tin|Zinc/)).text).toContain("Your answer is in");
  expect(await venue.scores()).toEqual({ Ana: 1 });
});

test.each([
  ["Charles Babbage", "c - - - - - - / - - - - - - e"],
  ["Wolfgang Amadeus Mozart", "w - - - - - - - /\n- - - - - - - / - - - - - t"],
])("the clue for %s breaks between words, if at all", (answer, shown) => {
  const clue = makeClue([answer], { level: 3, random: seededRandom(1) });
  expect(clueLine(en, clue)).toBe(`Clue: \`${shown}\``);
});
