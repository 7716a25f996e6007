import { describe, expect, test } from "vitest";
import { en } from "../../src/locales/catalogues.ts";
import { closingLine } from "../../src/locales/wording.ts";
import { drawQuestions } from "../../src/quiz/draw.ts";
import { seededRandom } from "../../src/quiz/random.ts";
import { scorecards } from "../../src/quiz/scorecards.ts";
import { standings } from "../../src/quiz/standings.ts";
import { step } from "../../src/quiz/step.ts";
import { dueAt } from "../../src/quiz/timing.ts";
import { numbered, Table } from "../support/table.ts";

test("it keeps each question's right or wrong, and equal scores share a place", () => {
  const table = new Table({ questions: numbered(3) })
    .round({ ana: "right", ben: "wrong", cy: "left" })
    .round({ ben: "right" })
    .round({ ana: "right", ben: "right" })
    .advance();
  expect(scorecards(table.game)).toMatchObject([
    { id: "ana", place: 1, correct: 2, marks: "Y-Y" },
    { id: "ben", place: 1, correct: 2, marks: "NYY" },
    { id: "cy", place: 3, correct: 0, marks: "N--" },
  ]);
  expect(table.effects.map(({ type }) => type).join(" ")).toBe(
    "intro ask reveal ask reveal ask reveal finish",
  );
});

test("a question's time starts when its card exists", () => {
  const asking = step(new Table().game, { type: "tick", at: 6000 });
  expect(dueAt(asking.game)).toBeUndefined();
  const open = step(asking.game, { type: "posted", effect: asking.effects[0], at: 20_000 });
  expect(open.game.records.at(-1)).toMatchObject({ openedAt: 20_000, closesAt: 50_000 });
});

test("an early tick and a repeated post change nothing", () => {
  const { game, now, effects } = new Table().advance();
  expect(step(game, { type: "tick", at: now + 29_999 }).game).toBe(game);
  expect(step(game, { type: "posted", effect: effects.at(-1), at: now + 5000 }).game).toBe(game);
});

describe("a question closes early", () => {
  const afterOne = () => new Table().round({ ana: "right", ben: "x" }).advance();

  test("three seconds after every recent player has answered", () => {
    expect(afterOne().say("ana", "x").wait(12).say("ben", "x").advance().lastOpenFor).toBe(15);
  });

  test("but not while one of them has not, whoever else has", () => {
    expect(afterOne().say("ana", "x").say("cy", "x").advance().lastOpenFor).toBe(30);
  });

  test("but not in its first third", () => {
    expect(afterOne().say("ana", "x").say("ben", "x").advance().lastOpenFor).toBe(10);
  });

  test("but not as the first question, nor after one that nobody answered", () => {
    const table = new Table().round({ ana: "x" });
    expect(table.lastOpenFor).toBe(30);
    expect(table.round().round({ ana: "x" }).lastOpenFor).toBe(30);
  });

  test("without a player who has sat out three questions", () => {
    const table = new Table().round({ ana: "x", ben: "x" });
    expect([1, 2, 3, 4].map(() => table.round({ ana: "x" }).lastOpenFor)).toEqual([30, 30, 30, 10]);
  });

  test("but not in the first third of the time that it gets afresh", () => {
    const table = afterOne().say("ana", "x").say("ben", "x").wait(8).send({ type: "recover" });
    expect(table.advance().lastOpenFor).toBe(18);
  });
});

test.each([
  ["lol", "Paris", false],
  ["Hahaha!", "Paris", false],
  ["// Paris", "Paris", false],
  ["???", "Paris", false],
  ["https://example.com/cat.gif", "Paris", false],
  ["lol", "LOL", true],
  ["nice", "Nice", true],
  ["-", "+", true],
  ["lol paris", "Paris", true],
  ["no", "Yes", true],
])("%s, where the answer is %s, is an attempt: %s", (text, answer, isAttempt) => {
  const table = new Table({ questions: [{ question: "Q?", answers: [answer] }] }).round({
    ana: text,
  });
  expect(standings(table.game).length === 1).toBe(isAttempt);
});

test("a stop drops an open question only if nobody has answered it", () => {
  const stop = { type: "end", ending: "stopped" };
  expect(new Table().round().advance().send(stop).total).toBe(1);
  expect(new Table().round().advance().say("ana", "right").send(stop).total).toBe(2);
});

test.each([
  [3, 3, "3 out of 3. Perfect!"],
  [2, 3, "2 out of 3. Great!"],
  [13, 20, "13 out of 20. Good!"],
  [1, 20, "1 out of 20. Good!"],
  [0, 3, "0 out of 3. Try again!"],
  [0, 0, "0 out of 0. Try again!"],
])("%i of %i closes with %s", (correct, total, line) => {
  expect(closingLine(en, correct, total)).toBe(line);
});

test("random order shuffles within rounds, and gives every order about as often", () => {
  const all = [..."abcde"].map((question, n) => ({
    kind: "text",
    question,
    answers: ["x"],
    round: n < 3 ? "One" : "Two",
  }));
  const seen = {};
  for (let seed = 0; seed < 1200; seed++) {
    const drawn = drawQuestions(all, { order: "random", count: 5 }, seededRandom(seed));
    const order = drawn.map(({ question }) => question).join("");
    seen[order] = (seen[order] ?? 0) + 1;
  }
  expect(Object.keys(seen).filter((order) => /^[abc]{3}[de]{2}$/.test(order))).toHaveLength(12);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(70);
  expect(drawQuestions(all, { order: "file", count: 2 }, seededRandom(1))).toEqual(all.slice(0, 2));
});
