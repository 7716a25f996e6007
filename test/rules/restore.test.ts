import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, Verdict } from "../../src/quiz/game.ts";
import { scorecards } from "../../src/quiz/scorecards.ts";
import { Table } from "../support/table.ts";

const player = fc.constantFrom("ana", "ben", "cy");
const text = fc.constantFrom("right", "RIGHT", "wrong", "lol");
const move = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.tuple(player, text, fc.nat(9000)).map(
      ([name, said, lag]) =>
        (table) =>
          table.say(name, said, { at: table.now - lag }),
    ),
  },
  { weight: 4, arbitrary: fc.nat(20).map((seconds) => (table) => table.wait(seconds)) },
  {
    weight: 2,
    arbitrary: fc
      .constantFrom("recover", "pause", "resume", "resume", "next")
      .map((type) => (table) => table.send({ type })),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(player, text).map(
      ([id, team]) =>
        (table) =>
          table.ask(id, team),
    ),
  },
  {
    weight: 1,
    arbitrary: fc
      .record({
        index: fc.nat(2),
        verdict: fc.constantFrom(...Verdict.options),
        attemptId: fc.nat(9).map(String),
      })
      .map(
        (ruling) => (table) =>
          table.send({ type: "ruling", by: { id: "host", name: "Host" }, ...ruling }),
      ),
  },
);

function frozen(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test("saved and restored after every event, the game ends the same", () => {
  fc.assert(
    fc.property(fc.array(move, { minLength: 30, maxLength: 80 }), (moves) => {
      const restore = (game) => Game.parse(JSON.parse(JSON.stringify(game)));
      const [kept, restored] = [frozen, restore].map((between) => {
        const table = new Table({ difficulty: 6, teams: true, scoring: "speed", between });
        for (const make of moves) make(table);
        return table.wait(10_000);
      });
      expect(kept.phase).toBe("over");
      expect(restored.game).toEqual(kept.game);
      expect(restored.effects).toEqual(kept.effects);
    }),
  );
});

test("the order in which replies arrive, and their repeats, change no score", () => {
  const replies = fc.array(fc.tuple(player, text, fc.nat(35_000)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(replies, (sent) => {
      const stamped = sent.map(([name, said, after], id) => [
        name,
        said,
        { id: String(id), at: 6000 + after },
      ]);
      const [inOrder, jumbled] = [stamped, [...stamped.toReversed(), ...stamped]].map(
        (arrivals) => {
          const table = new Table().advance();
          for (const reply of arrivals) table.say(...reply);
          return Object.fromEntries(
            scorecards(table.advance().game).map(({ id, marks }) => [id, marks]),
          );
        },
      );
      expect(jumbled).toEqual(inOrder);
    }),
  );
});
