import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf } from "../../src/quiz/question.ts";
import { seededRandom } from "../../src/quiz/random.ts";
import { standings } from "../../src/quiz/standings.ts";
import { read } from "../support/reading.ts";
import { Table } from "../support/table.ts";

const questionsOf = async (text) => (await read(text)).questions;
const pointsIn = ({ game }) =>
  Object.fromEntries(standings(game).map(({ id, points }) => [id, points]));

function shareOf(question, text) {
  const { reader, share } = rulesOf(question);
  return share(reader().read(text));
}

describe("parts", () => {
  const RIGHT = [
    "Erie",
    "New York",
    "Simon and Garfunkel",
    "1984",
    "Jay-Z",
    "Côte d'Ivoire",
    "Stand by Me",
  ];
  const WRONG = ["Oslo", "Lima", "Quito", "Bern"];
  const SIGNS = [", ", ",", "; ", " and ", " & ", " by ", " - ", " – ", " / ", "\n", " ", ", and "];
  const question = (parts, asked) => ({
    kind: "parts",
    question: "Name them.",
    answers: [parts.join("; ")],
    parts: parts.map((part) => [part]),
    asked,
  });
  const signs = fc.array(fc.constantFrom(...SIGNS), { minLength: 20, maxLength: 20 });
  const joined = (things, between) =>
    things.map((thing, place) => (place ? between[place] : "") + thing).join("");

  test("no order and no way of parting them changes a mark", () => {
    const named = fc.shuffledSubarray([...RIGHT, ...WRONG], {
      minLength: 1,
      maxLength: RIGHT.length,
    });
    fc.assert(
      fc.property(named, signs, (things, between) => {
        const right = things.filter((thing) => RIGHT.includes(thing)).length;
        expect(shareOf(question(RIGHT, RIGHT.length), joined(things, between))).toBe(
          right / RIGHT.length,
        );
      }),
      { numRuns: 500 },
    );
  });

  test("naming more never earns more than was asked, nor more than the first that were named", () => {
    const named = fc.shuffledSubarray([...RIGHT, ...WRONG], { minLength: 1 });
    fc.assert(
      fc.property(named, fc.integer({ min: 1, max: 6 }), (things, asked) => {
        const right = things.slice(0, asked).filter((thing) => RIGHT.includes(thing)).length;
        expect(shareOf(question(RIGHT, asked), things.join(", "))).toBe(right / asked);
      }),
      { numRuns: 500 },
    );
  });

  test("a part counts once, and a longer name is another thing", () => {
    const states = question(["Sudan", "Chad"], 2);
    expect(["Chad, Chad", "South Sudan, Chad"].map((text) => shareOf(states, text))).toEqual([
      0.5, 0.5,
    ]);
  });

  test("a part earns its share of the points for speed, and only all of them count as right", async () => {
    const questions = await questionsOf("Name both. (any 2) Answer: Ant; Dec");
    const table = new Table({ questions, scoring: "speed" }).round({ ana: "dec ant", ben: "ant" });
    expect(standings(table.game)).toMatchObject([
      { id: "ana", points: 2000, correct: 1 },
      { id: "ben", points: 1000, correct: 0 },
    ]);
  });
});

test("an ordering is right by items or by letters, whole", async () => {
  const [written] = await questionsOf("Smallest first. (in order) Answer: Cat; Dog; Elk");
  for (let seed = 0; seed < 50; seed++) {
    const dealt = rulesOf(written).deal(seededRandom(seed));
    const letters = ["Cat", "Dog", "Elk"].map((item) => "abc"[dealt.choices.indexOf(item)]);
    const replies = [
      "cat dog elk",
      letters.join(""),
      letters.join(", "),
      letters.toReversed().join(""),
      letters[0],
      "cat, dog",
      "elk, dog, cat",
    ];
    expect(replies.map((text) => shareOf(dealt, text))).toEqual([1, 1, 1, 0, 0, 0, 0]);
  }
});

test("a selection is right only with all that apply and no other", async () => {
  const [question] = await questionsOf("Even? (all that apply)\nA. Two*\nB. Three\nC. Four*");
  const replies = ["c a", "AC", "four and two", "a", "a b c", "two, four, six"];
  expect(replies.map((text) => shareOf(question, text))).toEqual([1, 1, 1, 0, 0, 0]);
});

test("all who are nearest earn the point, and other chat costs no attempt", async () => {
  const table = new Table({
    questions: await questionsOf("How many? (nearest) 1,200,000"),
  }).advance();
  table
    .say("ana", "no idea at all")
    .say("ana", "1.1 million")
    .say("ben", "1,300,000")
    .say("cy", "900k");
  expect(pointsIn(table.advance())).toEqual({ ana: 1, ben: 1, cy: 0 });
});

describe("a tie-break", () => {
  const QUIZ =
    "Yes or no? Yes\n# Tie-break\nHow many? (nearest) 10\nHow far? (nearest) 20\nHow old? (nearest) 30";
  const asked = ({ effects }) => effects.filter(({ type }) => type === "ask").length;

  test("is not played if one leads", async () => {
    const table = new Table({ questions: await questionsOf(QUIZ) })
      .round({ ana: "yes", ben: "no" })
      .advance();
    expect([asked(table), table.effects.at(-1).type]).toEqual([1, "finish"]);
  });

  test("is for those tied, stops when one leads, and adds nothing", async () => {
    const table = new Table({ questions: await questionsOf(QUIZ) })
      .round({ ana: "yes", ben: "yes", cy: "no" })
      .round({ ana: "9", ben: "11", cy: "10" })
      .round({ ana: "25", ben: "21", cy: "20" })
      .advance();
    expect([asked(table), table.total, table.effects.at(-1).type]).toEqual([3, 1, "finish"]);
    expect(standings(table.game)).toMatchObject([
      { id: "ben", place: 1, points: 1, correct: 1 },
      { id: "ana", place: 2, points: 1, correct: 1 },
      { id: "cy", place: 3, points: 0, correct: 0 },
    ]);
  });
});
