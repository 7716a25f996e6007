// Files that once took far more than their size. Here they are small; the benchmark and the fuzzer time them.
import { expect, test } from "vitest";
import { QUIZ_LIMIT } from "../../src/formats/limits.ts";
import { lower } from "../support/limits.ts";
import { xlsx } from "../support/office.ts";
import { AWKWARD, QUIZ_OF_SIZE } from "../support/oversized.ts";
import { gist, read } from "../support/reading.ts";

test.each([
  ["GIFT with 15,000 colons and braces", 1, { answers: ["Mars"] }, 3],
  ["400 rows a million apart", 399, { question: "After 398?", answers: ["399"] }, 399_000_001],
  ["a cell in column ZZ of 150,000 rows", 1500, { answers: ["1500"] }, undefined, 1500],
  ["20,000 sheets in 4,000 parts", 40, { answers: ["40"], round: "S39" }, undefined, 40],
  ["1.4 million one-letter lines", 1, { answers: ["Mars"] }, 2, 14_000],
])("%s", async (name, size, last, firstProblem, scale) => {
  const { questions, problems } = await read(AWKWARD[name](scale));
  expect(questions.length).toBe(size);
  expect(questions.at(-1)).toMatchObject(last);
  expect(problems[0]?.line).toBe(firstProblem);
});

test.each([
  ["numbered choices", () => "Which?\n1. a\n2. b\n3. c\n4. d\n5. e\nAnswer: 2\n".repeat(410), 410],
  ["a numbered list of answers", () => QUIZ_OF_SIZE["answer list"](1001), 1001],
  [
    "a header and as many rows as the limit",
    () => xlsx({ Sheet1: [["Question", "Answer"], ...Array(2000).fill(["What?", 1])] }),
    2000,
  ],
])("%s are not taken for too many questions", async (_, make, size) => {
  lower(QUIZ_LIMIT, { questions: 2000 });
  expect((await read(make())).questions.length).toBe(size);
});

test("a YAML alias of a list gives its answers", async () => {
  expect(await gist("AUTHOR: x\nRound?: &yes [Yes, Aye]\nWet?: *yes")).toEqual([
    "Round? => Yes | Aye",
    "Wet? => Yes | Aye",
  ]);
});

test.each([
  ["YAML nested by colons", `AUTHOR: x\nRed?: [Mars]\nDeep?:\n- ${": ".repeat(3900)}\n- x`, 3],
  [
    "JSON with a key named toString",
    '[{"question":"Red?","answer":"Mars"},{"question":{"toString":1}}]',
    1,
  ],
])("%s costs no other question", async (_, text, line) => {
  expect(await gist(text)).toEqual(["Red? => Mars", ...(line ? [`line ${line}`] : [])]);
});

test("front matter that never ends costs no question", async () => {
  expect(await gist(`---\n${"-a: b\n".repeat(200)}\nRed? Mars`)).toContain("Red? => Mars");
});
