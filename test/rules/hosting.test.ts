import { describe, expect, test } from "vitest";
import { refusedGroups } from "../../src/quiz/rulings.ts";
import { standings } from "../../src/quiz/standings.ts";
import { numbered, Table } from "../support/table.ts";

const HOURS = 3600;
const by = { id: "host", name: "Host" };
const pointsOf = ({ game }) =>
  Object.fromEntries(standings(game).map(({ name, points }) => [name, points]));

describe("pace", () => {
  test("a pause stops the clock, takes no answer, and gives the time back", () => {
    const table = new Table()
      .advance()
      .wait(10)
      .send({ type: "pause" })
      .wait(100)
      .say("ana", "brb in five");
    const duringPause = table.now;
    table
      .wait(1)
      .send({ type: "resume" })
      .say("ben", "right", { at: duringPause })
      .wait(19)
      .say("ana", "right")
      .advance();
    expect([table.lastOpenFor, pointsOf(table)]).toEqual([131, { ana: 1 }]);
  });

  test("next closes the question now, asks the next, and ends a pause", () => {
    const table = new Table()
      .advance()
      .wait(2)
      .send({ type: "pause" })
      .wait(1)
      .send({ type: "next" })
      .wait(1);
    expect([table.phase, table.lastOpenFor]).toEqual(["gap", 3]);
    expect(table.send({ type: "next" }).phase).toBe("open");
  });

  test("a reply that was sent before next counts, though everyone else had long answered", () => {
    const table = new Table().round({ ana: "right" }).advance().say("ana", "right").wait(6);
    table.send({ type: "next" }).say("ben", "right", { at: table.now - 500 });
    expect(pointsOf(table.advance())).toEqual({ ana: 2, ben: 1 });
  });

  test("a question that the host has closed is not reopened by a restart", () => {
    expect(
      new Table().advance().wait(2).send({ type: "next" }).send({ type: "recover" }).advance()
        .lastOpenFor,
    ).toBe(2);
  });

  test("a next that was pressed before the question appeared does not close it", () => {
    const table = new Table().send({ type: "next" });
    expect(table.send({ type: "next", at: table.now - 1 }).advance().lastOpenFor).toBe(30);
  });

  test("at the host's pace, only the gaps between questions wait", () => {
    const table = new Table({ pace: "host", questions: numbered(2) }).wait(HOURS);
    expect([table.phase, table.total]).toEqual(["gap", 1]);
    expect(table.send({ type: "next" }).wait(40).game.phase).toMatchObject({ ending: "finished" });
  });

  test.each([
    ["paused", { pace: "timer" }, (table) => table.send({ type: "pause" })],
    ["waiting", { pace: "host" }, (table) => table.advance()],
  ])("a game left %s for two hours ends with its scores, restart or not", (_, settings, leave) => {
    const table = leave(new Table(settings).advance().say("ana", "right"));
    expect(table.wait(2 * HOURS - 1).send({ type: "recover" }).phase).not.toBe("over");
    expect(table.wait(1).game.phase).toMatchObject({ ending: "left-waiting" });
    expect(pointsOf(table)).toEqual({ ana: 1 });
  });
});

test("speed earns from 1,000 down to 500, from the first posting and less pauses", () => {
  const table = new Table({ scoring: "speed" })
    .advance()
    .say("ana", "right")
    .say("bob", "right")
    .say("eve", "wrong");
  table
    .wait(6)
    .send({ type: "pause" })
    .wait(500)
    .send({ type: "resume" })
    .wait(9)
    .say("ben", "right");
  table.send({ type: "recover" }).wait(6).say("cy", "right").wait(20).say("dee", "right").advance();
  expect(pointsOf(table)).toEqual({ ana: 1000, bob: 1000, ben: 750, cy: 650, dee: 500, eve: 0 });
  expect(standings(table.game).map(({ place }) => place)).toEqual([1, 1, 3, 4, 5, 6]);
});

test("with private answers, chat is only chat", () => {
  const table = new Table({ answers: "private" })
    .advance()
    .say("ana", "wrong")
    .say("ana", "right", { via: "prompt", index: 0 });
  expect(pointsOf(table.say("ben", "right").advance())).toEqual({ ana: 1 });
});

describe("teams", () => {
  const teamed = () => new Table({ teams: true }).team("Owls", "ana", "ben").team("Bats", "cy");

  test("a team's first answer is its attempt, and someone with no team plays alone", () => {
    const table = teamed().round({ ben: "wrong", ana: "right", cy: "right", dee: "right" });
    expect(standings(table.game)).toMatchObject([
      { name: "Bats", correct: 1, members: [{ id: "cy" }] },
      { name: "dee", correct: 1 },
      { name: "Owls", correct: 0, members: [{ id: "ana" }, { id: "ben" }] },
    ]);
  });

  test("an answer with a receipt is not displaced by a teammate's that was slower to arrive", () => {
    const form = { via: "prompt", index: 0 };
    const table = teamed().advance().wait(2).say("ana", "right", form);
    expect(pointsOf(table.say("ben", "wrong", { ...form, at: table.now - 300 }).advance())).toEqual(
      { Owls: 1 },
    );
  });

  test("one answer a team closes a question early", () => {
    expect(teamed().round({ ana: "x", cy: "x" }).round({ ben: "x", cy: "x" }).lastOpenFor).toBe(10);
  });
});

describe("rulings", () => {
  const played = () =>
    new Table({
      scoring: "speed",
      spelling: "exact",
      questions: [{ question: "Who?", answers: ["Shakespeare"] }],
    })
      .round({ ana: "Marlowe", ben: "marlowe!", cy: "Shakespear", dee: "Shakespeare" })
      .advance();

  test("refused answers are grouped and counted, closest first", () => {
    expect(
      refusedGroups(played().game, played().game.records[0]).map(({ text, attempts }) => [
        text,
        attempts.length,
      ]),
    ).toEqual([
      ["Shakespear", 1],
      ["Marlowe", 2],
    ]);
  });

  test("accepting, voiding and taking either back move the scores, even of a finished game", () => {
    const table = played();
    const rule = (verdict) =>
      pointsOf(table.send({ type: "ruling", index: 0, verdict, by, attemptId: "2" }));
    expect(rule("accept")).toEqual({ ana: 1000, ben: 1000, cy: 0, dee: 1000 });
    expect([rule("void"), table.total]).toEqual([{ ana: 0, ben: 0, cy: 0, dee: 0 }, 0]);
    expect(rule("restore").ana).toBe(1000);
    expect(rule("refuse")).toEqual({ ana: 0, ben: 0, cy: 0, dee: 1000 });
  });

  test("a late copy of an accepted answer is accepted too, until that is taken back", () => {
    const table = new Table().round({ ana: "near" });
    const at = table.game.records[0].openedAt;
    const rule = (verdict) => table.send({ type: "ruling", index: 0, verdict, by, attemptId: "1" });
    rule("accept").say("ben", "Near!", { at }).say("cy", "far", { at });
    expect(pointsOf(table)).toEqual({ ana: 1, ben: 1, cy: 0 });
    expect(pointsOf(rule("refuse").say("dee", "near", { at }))).toEqual({
      ana: 0,
      ben: 0,
      cy: 0,
      dee: 0,
    });
  });

  test("a repeated ruling is announced once, and an open question cannot be ruled on or seen", () => {
    const table = new Table().round({ ana: "x" }).advance().say("ana", "x");
    for (const index of [0, 0, 1]) table.send({ type: "ruling", index, verdict: "void", by });
    expect(table.effects.filter(({ type }) => type === "ruling")).toMatchObject([{ index: 0 }]);
  });
});
