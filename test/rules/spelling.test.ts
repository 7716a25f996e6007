import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { lexicon } from "../../src/base/lexicon.ts";
import { forgivingJudge } from "../../src/judge/forgiving.ts";
import { Table } from "../support/table.ts";

const forgives = (answer, typed) => forgivingJudge([answer], lexicon)(typed);

test.each([
  ["Shakespeare", "Shakespear"],
  ["William Shakespeare", "wiliam shakspeare"],
  ["Einstein", "Einstien"],
  ["The Mediterranean", "mediteranean"],
  ["Leonardo da Vinci", "leonardo davnici"],
  ["Henry VIII", "Hnery VIII"],
  ["Apollo 11", "apolo eleven"],
  ["Aluminium", "aluminum"],
  ["London", "Londn"],
])("for %s it accepts %s", (answer, typed) => {
  expect(forgives(answer, typed)).toBe(true);
});

test.each([
  ["Iceland", "Ireland"],
  ["Austria", "Australia"],
  ["Niger", "Nigeria"],
  ["Gambia", "Zambia"],
  ["Monet", "Manet"],
  ["Henry VII", "Henry VIII"],
  ["Henry V", "Henry"],
  ["1945", "1946"],
  ["fourteen", "forty"],
  ["air", "chair"],
  ["desert", "dessert"],
  ["Vitamin C", "Vitamin D"],
  ["Paris", "london paris rome"],
  ["C++", "C#"],
  ["Москва", "Мосвка"],
])("for %s it refuses %s", (answer, typed) => {
  expect(forgives(answer, typed)).toBe(false);
});

test("it never forgives a different number, whatever stands beside it", () => {
  const around = fc.constantFrom(
    ["", ""],
    ["Symphony number ", ""],
    ["Boeing", ""],
    ["", " kilometres"],
    ["", "th"],
  );
  fc.assert(
    fc.property(
      around,
      fc.nat(99_999),
      fc.integer({ min: 1, max: 11 }),
      ([before, after], number, off) => {
        expect(forgives(before + number + after, before + (number + off) + after)).toBe(false);
      },
    ),
  );
});

test.each([
  [{ spelling: "forgiving" }, undefined, true],
  [{ spelling: "exact" }, undefined, false],
  [{ spelling: "forgiving", difficulty: 5 }, undefined, false],
  [{ spelling: "forgiving", difficulty: 5 }, ["Marlowe", "Shakespeare"], true],
])("with %j and the choices %j, Shakespear is right: %s", (settings, choices, right) => {
  const table = new Table({
    ...settings,
    questions: [
      { kind: choices ? "choice" : "text", question: "Who?", answers: ["Shakespeare"], choices },
    ],
  });
  expect(table.round({ ana: "Shakespear" }).game.records[0].attempts[0].found).toEqual(
    right ? [0] : [],
  );
});

test("the word lists load ahead in steps, with other work between them, and give the same verdicts", async () => {
  vi.resetModules();
  const fresh = await import("../../src/base/lexicon.ts");
  let [turns, isLoaded] = [0, false];
  fresh.preloadLexicon().then(() => {
    isLoaded = true;
  });
  for (; !isLoaded; turns++) await setImmediate();
  expect(turns).toBeGreaterThan(20);
  expect(["lantern", "ouagadougou", "lantren"].map(fresh.lexicon.knows)).toEqual([
    true,
    true,
    false,
  ]);
});
