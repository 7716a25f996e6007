import { describe, expect, test } from "vitest";
import { standings } from "../../src/quiz/standings.ts";
import { teamRefusal } from "../../src/quiz/teams/acts.ts";
import { admission } from "../../src/quiz/teams/joining.ts";
import { formedTeams, membersOf } from "../../src/quiz/teams/teams.ts";
import { person, Table } from "../support/table.ts";

const teamsOf = ({ game }) =>
  formedTeams(game).map((team) => `${team.name}: ${membersOf(team).map(({ id }) => id)}`);
const pointsOf = ({ game }) =>
  Object.fromEntries(standings(game).map(({ name, points }) => [name, points]));
const owls = (settings) => new Table({ teams: true, ...settings }).team("Owls", "ana", "ben");
const act = (table, by, event) => table.wait(1).send({ ...event, by: person(by) });

describe("joining", () => {
  test.each(["classic", "race", "pub"])(
    "needs a yes in %s, even before the first question",
    (style) => {
      const table = owls({ style }).ask("cy", "Owls");
      expect([teamsOf(table), admission(table.game, "cy", "Owls")]).toEqual([
        ["Owls: ana,ben"],
        ["teamIsAsked"],
      ]);
      act(table, "ben", { type: "settle", places: [1], isLetIn: true });
      expect(teamsOf(table)).toEqual(["Owls: ana,ben,cy"]);
    },
  );

  test("a no stands, and a yes from outside the team is announced", () => {
    const table = owls().ask("cy", "Owls").ask("dee", "Owls");
    act(table, "ana", { type: "settle", places: [1], isLetIn: false });
    act(table, "host", { type: "settle", places: [1, 2], isLetIn: true }).ask("cy", "Owls");
    expect(teamsOf(table)).toEqual(["Owls: ana,ben,dee"]);
    expect(table.effects.filter(({ type }) => type === "settled")).toEqual([
      { type: "settled", places: [2], by: person("host") },
    ]);
  });

  test("someone who is invited is in from their own press", () => {
    const table = act(owls(), "ana", { type: "invite", people: [person("cy")] });
    expect(teamsOf(table)).toEqual(["Owls: ana,ben"]);
    expect(teamsOf(table.ask("cy", "Owls"))).toEqual(["Owls: ana,ben,cy"]);
  });

  test("an open team takes anyone, but not while it holds an answer to the open question", () => {
    const table = act(owls(), "ana", { type: "open-team", isOpen: true }).ask("cy", "Owls");
    table.advance().say("ana", "right").ask("dee", "Owls");
    expect(teamsOf(table)).toEqual(["Owls: ana,ben,cy"]);
    expect(teamsOf(table.advance().ask("dee", "Owls"))).toEqual(["Owls: ana,ben,cy,dee"]);
  });

  test.each(["Ow\u200bls", "OWLS", "Ｏｗｌｓ", "Owls\u2060", "O wls"])(
    "%j is the same team",
    (name) => {
      expect(owls().ask("cy", name).game.teams).toHaveLength(1);
    },
  );

  test("whoever has played alone may ask to join, but not found a team", () => {
    const table = owls().round({ cy: "right" });
    expect(admission(table.game, "cy", "Bats")).toEqual(["boundToPlayAlone"]);
    expect(admission(table.game, "cy", "Owls")).toBe("asks");
  });
});

describe("leaving", () => {
  test.each([
    { type: "remove", playerId: "ana" },
    { type: "open-team", isOpen: true },
    { type: "invite", people: [person("cy")] },
  ])("only the founder may $type", (event) => {
    const table = owls();
    const before = table.game;
    expect(act(table, "ben", event).game).toBe(before);
    expect(teamRefusal(before, { ...event, by: person("ben") })).toEqual([
      "onlyFounder",
      { name: "ana" },
    ]);
  });

  test("whoever is removed cannot come back by the open door, and the founder's place passes on", () => {
    const table = act(owls().team("Owls", "ana", "cy"), "ana", { type: "open-team", isOpen: true });
    act(table, "ana", { type: "leave" });
    act(table, "ben", { type: "remove", playerId: "cy" }).ask("cy", "Owls");
    expect(teamsOf(table)).toEqual(["Owls: ben"]);
  });

  test("an attempt that was spent stays spent, for the team and for its sender", () => {
    const table = owls().advance().say("ben", "wrong");
    act(table, "ana", { type: "remove", playerId: "ben" }).wait(1);
    expect(pointsOf(table.say("ana", "right").say("ben", "right").advance())).toEqual({ Owls: 0 });
  });

  test("an answer that could still be changed is cleared", () => {
    const table = owls({ style: "pub" }).advance().say("ben", "sabotage");
    act(table, "ana", { type: "remove", playerId: "ben" });
    expect(table.game.records.at(-1).attempts).toEqual([]);
  });
});

test("a reply stays with the team that its sender was in, however often it is read back", () => {
  const table = owls().team("Bats", "cy");
  const ignored = [];
  for (let n = 0; n < 3; n++) {
    table.advance().say("ana", "right").wait(1);
    ignored.push({ id: `10${n}`, at: table.now });
    table.say("ben", "wrong", ignored.at(-1)).wait(1).say("cy", "right").advance();
  }
  act(table, "host", { type: "move", player: person("ben"), team: "team:1" });
  for (const sent of ignored) table.say("ben", "wrong", sent);
  expect(pointsOf(table)).toEqual({ Owls: 3, Bats: 3 });
});
