import fc from "fast-check";
import { expect, test } from "vitest";
import { drawClue, makeClue } from "../../src/quiz/clue.ts";
import { seededRandom } from "../../src/quiz/random.ts";

const clue = (answer, level, seed = 1) =>
  makeClue([answer], { level: level, random: seededRandom(seed) });
const lettersOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
const word = fc.stringMatching(/^[a-dA-D1é][a-d2'.-]{0,6}$/);
const answers = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));

test.each([
  ["Paris", 1, "?"],
  ["Paris", 2, "- - - - -"],
  ["Paris", 3, "p - - - s"],
  ["New York", 3, "n - - / - - - k"],
  ["Jean-Luc", 2, "- - - - ~ - - -"],
  ["Dr. Who!", 3, "d - . / - - o !"],
  ["1969", 3, "1 - - 9"],
  ["Pele\u0301", 3, "p - - e\u0301"],
  ["किताब", 2, "- - -"],
  ["C++", 3, "- + +"],
  ["Au", 3, "a -"],
  ["Au", 5, "- -"],
  ["aaa", 5, "- - -"],
  ["+", 2, "?"],
  ["Yes", 3, "yes or no"],
  ["no", 2, "yes or no"],
  ["FALSE", 5, "true or false"],
])("%s at difficulty %i is %s", (answer, level, expected) => {
  expect(clue(answer, level)).toBe(expected);
});

test("no clue spells its answer", () => {
  fc.assert(
    fc.property(
      fc.oneof(answers, fc.constant("Au")),
      fc.integer({ min: 1, max: 5 }),
      fc.nat(),
      (answer, level, seed) => {
        expect(lettersOf(clue(answer, level, seed))).not.toEqual(lettersOf(answer));
      },
    ),
    { numRuns: 2000 },
  );
});

test("difficulty 4 shows two letters in their places, and fewer of a short answer", () => {
  fc.assert(
    fc.property(answers, fc.nat(), (answer, seed) => {
      const places = clue(answer, 4, seed)
        .split(" ")
        .filter((place) => /[\p{L}\p{N}-]/u.test(place));
      const letters = lettersOf(answer);
      expect(places.map((place, index) => (place === "-" ? letters[index] : place))).toEqual(
        letters,
      );
      const isShortNumber = /^\d{1,3}$/.test(letters.join(""));
      expect(places.filter((place) => place !== "-")).toHaveLength(
        isShortNumber ? 0 : Math.min(2, letters.length - 1),
      );
    }),
  );
});

test("difficulty 5 shows every letter, and never another accepted answer", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const shown = lettersOf(
        makeClue(["tea", "eat", "ate"], { level: 5, random: seededRandom(seed) }),
      );
      expect(["aet", "eta", "tae"]).toContain(shown.join(""));
    }),
  );
});

test("difficulty 6 draws each of the five", () => {
  const levels = Array.from({ length: 60 }, (_, seed) => drawClue(() => undefined, 6, seed).level);
  expect([...new Set(levels)].sort()).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  ["The UK", "u k"],
  ["The Sun", "s u n"],
  ["A Z", "z"],
])("no clue for %s ends in %s", (answer, spelled) => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 5 }), fc.nat(), (level, seed) => {
      expect(clue(answer, level, seed).split(" / ")[1]).not.toBe(spelled);
    }),
  );
});

test.each([
  [["330"], "- - -"],
  [["0.75"], "- . - -"],
  [["1969"], "1 - - 9"],
  [["Paris (France)", "Paris"], "p - - - s"],
])("at difficulty 3, the clue for %j is %s", (answers, clue) => {
  expect(makeClue(answers, { level: 3, random: () => 0 })).toBe(clue);
});
