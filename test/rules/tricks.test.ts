// Ways in which a player or a host could gain a point or a win that they had not earned.

import { describe, expect, test } from "vitest";
import { creditsOf } from "../../src/league/credits.ts";
import { rulesOf } from "../../src/quiz/question.ts";
import { seededRandom } from "../../src/quiz/random.ts";
import { doneRecords } from "../../src/quiz/records.ts";
import { refusedGroups } from "../../src/quiz/rulings.ts";
import { missedIndexes, scorecards } from "../../src/quiz/scorecards.ts";
import { standings } from "../../src/quiz/standings.ts";
import { waitsToBegin } from "../../src/quiz/timing.ts";
import { numbered, person, Table } from "../support/table.ts";

const pointsOf = ({ game }) =>
  Object.fromEntries(standings(game).map(({ name, points }) => [name, points]));
const leagueOf = ({ game }) =>
  creditsOf(game, standings(game))
    .map(({ id, correct, isWin }) => `${id} ${correct}${isWin ? " wins" : ""}`)
    .sort();
const award = (table, by, id, points) =>
  table.send({
    type: "award",
    by: person(by),
    award: { id: `${id}${points}`, entrant: id, player: person(id), points, reason: "So" },
  });
const PLANET = { question: "Which planet is the windiest?", answers: ["Neptune"] };

describe("talk", () => {
  test.each([
    [PLANET, ["!mercury", "!venus", "!neptune"]],
    [{ question: "Bats are blind.", answers: ["False"] }, ["?true", "?false"]],
    [PLANET, ["/mars", "/neptune"]],
    [PLANET, ["i have no idea lol mars", "i have no idea lol neptune"]],
  ])("whether a message is talk does not depend on its being right: %j %j", (question, texts) => {
    const isAttempt = (text) =>
      new Table({ questions: [question], spelling: "forgiving" })
        .advance()
        .say("ana", text)
        .game.records.at(-1).attempts.length;
    expect(new Set(texts.map(isAttempt)).size).toBe(1);
  });

  test("an answer that looks like talk can still be given, and then all talk of its sort is a guess", () => {
    const questions = [{ question: "Adele's hit of 2015?", answers: ["Hello"] }];
    const table = new Table({ questions }).advance().say("ana", "hello");
    expect(pointsOf(table.say("ben", "hi").say("ben", "hello").advance())).toEqual({
      ana: 1,
      ben: 0,
    });
  });
});

describe("the league", () => {
  test("points for an absent member do not make a night of two", () => {
    const table = new Table({ questions: numbered(1) }).round({ ana: "right" });
    expect(leagueOf(award(table, "ana", "ben", -1).advance())).toEqual([]);
  });

  test("nor does a second player who has seen the key", () => {
    const table = new Table({ questions: numbered(1), keyHolders: ["ben"] });
    expect(leagueOf(table.round({ ana: "right", ben: "x" }).advance())).toEqual([]);
  });

  test("a playing host who moves the leader is named, and does not win by it", () => {
    const table = new Table({ teams: true, questions: numbered(3) });
    table.team("Owls", "ana").team("Bats", "ben").team("Cats", "cy");
    table.round({ ana: "x", ben: "right", cy: "x" });
    table.send({ type: "move", by: person("ana"), player: person("ben"), team: "team:2" });
    table.round({ ana: "right", cy: "x" }).round({ ana: "right", cy: "x" }).advance();
    expect(table.effects).toContainEqual(
      expect.objectContaining({ type: "moved", by: person("ana"), player: person("ben") }),
    );
    expect(pointsOf(table)).toEqual({ Owls: 2, Bats: 1, Cats: 0 });
    expect(leagueOf(table)).toEqual(["ana 2", "ben 1", "cy 0"]);
  });

  test("a playing host who stops the night while ahead does not win by it", () => {
    const table = new Table().round({ ana: "right", ben: "x" });
    table.send({ type: "end", ending: "stopped", by: person("ana") });
    expect(leagueOf(table)).toEqual(["ana 1", "ben 0"]);
  });

  test.each(["classic", "race", "pub"])("in %s, credit runs from the joining", (style) => {
    const table = new Table({ style, teams: true, questions: numbered(3) }).team("Owls", "ana");
    const play = () => table.advance().say("ben", "x").wait(1).say("ana", "right").wait(31);
    play().team("Owls", "ana", "cy");
    while (doneRecords(table.game).length < 3) {
      if (table.phase === "open") table.say("ben", "x").say("ana", "right");
      table.advance();
    }
    table.team("Owls", "ana", "dee").wait(10);
    expect(leagueOf(table).filter((row) => !row.startsWith("ben"))).toEqual([
      "ana 3 wins",
      "cy 2 wins",
    ]);
  });

  test("a team with the file's supplier in it earns nothing, and its row is marked", () => {
    const table = new Table({ teams: true, keyHolders: ["ana"], questions: numbered(1) });
    table.team("Owls", "ana", "ben").round({ ben: "right", cy: "right", dee: "x" }).advance();
    expect(standings(table.game).map(({ name, hasKey }) => [name, hasKey])).toContainEqual([
      "Owls",
      true,
    ]);
    expect(leagueOf(table)).toEqual(["cy 1 wins", "dee 0"]);
  });
});

describe("a race", () => {
  const race = (question, settings) =>
    new Table({ style: "race", questions: [question], ...settings });

  test("a part that is taken does not make a guess beside it free", () => {
    const parts = [["Estonia"], ["Latvia"], ["Lithuania"]];
    const table = race({ kind: "parts", question: "Which?", answers: ["All"], parts, asked: 3 });
    table.advance().say("ana", "estonia");
    for (const guess of ["poland", "finland", "sweden", "belarus", "russia", "latvia"])
      table.wait(0.1).say("ben", `estonia, ${guess}`);
    expect(pointsOf(table.wait(31))).toEqual({ ana: 1, ben: 0 });
  });

  test("a team has five guesses, however many its members are", () => {
    const table = race(PLANET, { teams: true }).team("Owls", "ana", "ben").advance();
    for (const name of ["ana", "ben", "ana", "ben", "ana"]) table.say(name, "mars");
    table.say("ben", "neptune").wait(1).say("cy", "neptune");
    expect(pointsOf(table.advance())).toEqual({ cy: 3, Owls: 0 });
  });

  test("leaving the team gives no more", () => {
    const table = race(PLANET, { teams: true }).team("Owls", "ana", "ben").advance();
    for (const _ of Array(5)) table.say("ana", "mars");
    table.wait(1).send({ type: "leave", by: person("ana") });
    expect(pointsOf(table.wait(1).say("ana", "neptune").wait(31))).toEqual({ Owls: 0 });
  });

  test("whoever is right just after the winner gets no points, and no miss", () => {
    const table = race(PLANET).advance().say("ana", "neptune").wait(0.15).say("ben", "neptune");
    const [, ben] = scorecards(table.advance().game);
    expect([ben.points, ben.correct, missedIndexes(ben.marks)]).toEqual([0, 0, []]);
  });

  test("the host can accept one of the closest guesses, and the rest go when the game ends", () => {
    const table = race(PLANET).advance().wait(1).say("ana", "Neptune II");
    for (let n = 0; n < 40; n++) table.say(`p${n}`, `far off ${n}`);
    table.wait(11).say("ben", "neptune").advance();
    const groups = refusedGroups(table.game, table.game.records[0]);
    expect([groups.length, groups[0].text]).toEqual([25, "Neptune II"]);
    const attemptId = groups[0].attempts[0].id;
    table.send({ type: "ruling", index: 0, verdict: "accept", attemptId }).advance();
    expect(pointsOf(table)).toMatchObject({ ana: 3, ben: 0 });
    expect(JSON.stringify(table.game)).not.toContain("far off");
  });
});

describe("a tie-break is decided when it is due", () => {
  const questions = [...numbered(1), { ...PLANET, isTieBreak: true, round: "Tie-break" }];
  const afterLastGap = (ben, points) => {
    const table = new Table({ questions }).round({ ana: "right", ben });
    const { effects } = award(table, "host", "ben", points).wait(6);
    return effects
      .map(({ type }) => type)
      .slice(effects.findIndex(({ type }) => type === "reveal"));
  };

  test("points that break the tie leave no banner", () => {
    expect(afterLastGap("right", 1)).toEqual(["reveal", "award", "finish"]);
  });

  test("points that make one bring the banner and the question", () => {
    expect(afterLastGap("x", 1)).toEqual(["reveal", "award", "round", "ask"]);
  });
});

test("a host may pass five questions that nobody answers", () => {
  const table = new Table({ style: "pub", pace: "host" });
  while (doneRecords(table.game).length < 7) table.send({ type: "next" }).wait(1);
  expect(table.phase).toBe("gap");
});

test.each([2, 3])("an order of %i items is dealt in every way about as often", (size) => {
  const choices = ["Cat", "Dog", "Elk"].slice(0, size);
  const question = { kind: "order", answers: ["All"], parts: choices.map((one) => [one]), choices };
  const counts = {};
  for (let seed = 0; seed < 600; seed++) {
    const dealt = String(rulesOf(question).deal(seededRandom(seed)).choices);
    counts[dealt] = (counts[dealt] ?? 0) + 1;
  }
  const ways = size === 2 ? 2 : 6;
  expect(Object.keys(counts)).toHaveLength(ways);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan((0.7 * 600) / ways);
});

test.each([
  ["Which is bigger, Mars or Neptune?", "Neptune", undefined],
  ["Who was older: Lennon or McCartney?", "John Lennon", undefined],
  ["Which came first? Jaws, Alien, Rocky", "Jaws", undefined],
  ["Which planet is the windiest?", "Neptune", "n - - - - - e"],
])("the clue for %s", (question, answer, clue) => {
  const table = new Table({ questions: [{ question, answers: [answer] }] }).advance();
  expect(table.game.records.at(-1).clue).toBe(clue);
});

describe("what a playing host or a teammate could still gain", () => {
  const two = (settings) => new Table({ questions: numbered(2), ...settings });
  const rule = (table, verdict, index) => table.send({ type: "ruling", verdict, index });

  test("a pause that swallows a rival's answer wins no league night", () => {
    const table = two().round({ host: "right", ana: "right" }).advance().send({ type: "pause" });
    table.wait(1).say("ana", "right").wait(1).send({ type: "resume" }).say("host", "right");
    expect(leagueOf(table.advance().advance())).toEqual(["ana 1", "host 2"]);
  });

  test("a pause between questions costs nothing", () => {
    const table = two().round({ host: "right", ana: "right" });
    table.send({ type: "pause" }).send({ type: "resume" }).round({ host: "right", ana: "porto" });
    expect(leagueOf(table.advance())).toEqual(["ana 1", "host 2 wins"]);
  });

  test("Next on the first question of a game with teams may cut a lone player off", () => {
    const table = two({ teams: true }).advance().say("host", "right").send({ type: "next" });
    table.advance().round({ host: "right", ana: "right" });
    expect(leagueOf(table.advance())).toEqual(["ana 1", "host 2"]);
  });

  test("only a team's own yes lets in someone who holds the key", () => {
    const table = two({ teams: true, keyHolders: ["host"] }).team("Owls", "ana");
    table.send({ type: "open-team", isOpen: true, by: person("ana") }).ask("host", "Owls");
    table.send({ type: "settle", places: [0], isLetIn: true });
    table.send({ type: "move", player: person("host"), team: "team:0" });
    expect(table.game.teams[0].members.map(({ id }) => id)).toEqual(["ana"]);
    table.send({ type: "settle", places: [0], isLetIn: true, by: person("ana") });
    expect(table.game.teams[0].members.map(({ id }) => id)).toEqual(["ana", "host"]);
  });

  test("points that skip a tie-break, or a void that parts a tie, give their maker no win", () => {
    const questions = [...numbered(1), { ...numbered(1)[0], isTieBreak: true }];
    const skipped = new Table({ questions }).round({ host: "right", ana: "right" });
    expect(leagueOf(award(skipped, "host", "host", 1).advance())).toEqual(["ana 1", "host 1"]);

    const tied = two()
      .round({ host: "right", ana: "porto" })
      .round({ host: "porto", ana: "right" });
    expect(leagueOf(rule(tied.advance(), "void", 1))).toEqual(["ana 0", "host 1"]);
  });

  test("taking back a rival's points gives no win", () => {
    const table = two()
      .round({ host: "right", ana: "right" })
      .round({ host: "right", ana: "porto" });
    award(table, "manager", "ana", 2).send({ type: "take-back", id: "ana2" });
    expect(leagueOf(table.advance())).toEqual(["ana 1", "host 2"]);
  });

  test.each([
    ["classic", ["porto"]],
    ["race", ["porto", "faro", "braga", "evora", "sintra"]],
  ])("in %s, leaving a team that has had its go gives no other", (style, guesses) => {
    const table = two({ style, teams: true }).team("Owls", "ana", "ben").advance();
    for (const guess of guesses) table.wait(0.1).say("ana", guess);
    table
      .wait(1)
      .send({ type: "leave", by: person("ben") })
      .wait(1)
      .say("ben", "right");
    expect(pointsOf(table.wait(30))).toEqual({ Owls: 0 });
    expect(pointsOf(table.wait(5).say("ben", "right").wait(30)).ben).toBeGreaterThan(0);
  });

  test("a founder takes no win from a teammate by removing them at the end", () => {
    const table = two({ teams: true })
      .team("Owls", "ana", "ben")
      .round({ ben: "right", cy: "porto" });
    table.advance().say("ben", "right").wait(1);
    table.send({ type: "remove", playerId: "ben", by: person("ana") });
    expect(leagueOf(table.advance().advance())).toEqual(["ana 2 wins", "ben 2 wins", "cy 0"]);
  });

  test.each([
    ["Mars vs Neptune: which is bigger?", "Neptune"],
    ["Which lives longer, a cat or a dog?", "Cats"],
  ])("%s gets no clue", (question, answer) => {
    const { clue } = rulesOf({ kind: "text", question, answers: [answer] });
    expect(clue({ level: 3, random: seededRandom(1) })).toBeUndefined();
  });

  test("a game that only its host has played gives way like a lobby", () => {
    const table = two({ style: "pub", pace: "host" }).send({ type: "next" }).say("host", "right");
    expect(waitsToBegin(table.advance().game)).toBe(true);
    expect(waitsToBegin(table.send({ type: "next" }).say("ana", "right").advance().game)).toBe(
      false,
    );
  });
});
