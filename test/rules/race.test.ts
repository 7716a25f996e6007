import { expect, test } from "vitest";
import { standings } from "../../src/quiz/standings.ts";
import { Table } from "../support/table.ts";

const WORD = { question: "Which city?", answers: ["Amsterdam"] };
const race = (...questions) => new Table({ style: "race", difficulty: 2, questions });
const points = ({ game }) =>
  Object.fromEntries(standings(game).map((row) => [row.name, row.points]));

test("the clue grows at each third, keeps its letters, and the points fall with it", () => {
  const table = race(WORD, WORD, WORD);
  const clues = [];
  for (const [name, seconds] of [
    ["ana", 9],
    ["ben", 11],
    ["cy", 21],
  ]) {
    table.advance().wait(seconds);
    clues.push(table.game.records.at(-1).clue.replace(/[^a-z]/g, "").length);
    table.say(name, "amsterdam").advance();
    expect(table.lastOpenFor).toBe(seconds);
  }
  expect([clues, points(table)]).toEqual([[0, 3, 5], { ana: 3, ben: 2, cy: 1 }]);

  const one = race(WORD).advance().wait(11);
  const before = one.game.records.at(-1).clue;
  expect(one.wait(10).game.records.at(-1).clue).toMatch(
    new RegExp(`^${before.replaceAll("-", ".")}$`),
  );
});

test("the earliest right reply wins, whichever arrives first, and no wrong guess outlasts the game", () => {
  const table = race(WORD).advance().wait(2);
  table.say("ana", "Rotterdam").say("ben", "Amsterdam").advance();
  table.say("cy", "Amsterdam", { at: table.game.records[0].closesAt - 1 });
  expect(points(table)).toEqual({ cy: 3, ben: 0, ana: 0 });
  expect(JSON.stringify(table.advance().game)).not.toMatch(/Rotterdam/);
});

test("a player has five guesses, talk takes none, and reading the channel back gives no more", () => {
  const table = race({ question: "How many?", answers: ["6"] }).advance();
  const guesses = (name, texts, first) =>
    texts.map((text, n) => ({
      id: String(first + n),
      at: table.now + first + n,
      player: { id: name, name },
      text,
      via: "chat",
    }));
  const replies = [
    ...guesses("ana", [..."123456"], 100),
    ...guesses("ben", ["1", "2", "lol", "3", "4"], 200),
  ];
  table.send({ type: "replies", replies }).send({ type: "replies", replies }).wait(1);
  table.say("ben", "6", { id: "300" }).advance().send({ type: "replies", replies });
  expect(points(table)).toEqual({ ben: 3, ana: 0 });
});

test("each part goes to whoever names it first, at the points of its moment", () => {
  const parts = [["Estonia"], ["Latvia"], ["Lithuania"]];
  const table = race({
    kind: "parts",
    question: "Which?",
    answers: ["All"],
    parts,
    asked: 3,
    points: 3,
  });
  table.advance().say("ana", "latvia").say("ben", "latvia").wait(12).say("ben", "latvia, estonia");
  table.wait(10).say("ana", "lithuania").advance();
  expect([points(table), table.lastOpenFor]).toEqual([{ ana: 4, ben: 2 }, 22]);
});

test.each([
  [{ kind: "choice", answers: ["Mars"], choices: ["Venus", "Mars"] }, "a", "b"],
  [{ answers: ["Yes"] }, "no", "yes"],
  [{ kind: "nearest", answers: ["88"], number: 88 }, "50", "88"],
])("%j keeps one attempt", (question, wrong, right) => {
  const table = race({ question: "Which?", ...question }).advance();
  table
    .say("ana", wrong)
    .wait(1)
    .say("ana", right)
    .wait(1)
    .say("ben", right)
    .wait(0.1)
    .say("cy", right)
    .advance();
  expect(points(table)).toEqual({ ben: 3, ana: 0, cy: 0 });
});

test("wrong guesses keep a race alive", () => {
  const table = new Table({ style: "race" });
  for (let n = 0; n < 7; n++) table.advance().say("ana", "left").wait(31);
  expect(table.phase).toBe("gap");
});
