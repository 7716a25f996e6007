import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../src/base/errors.ts";
import { checkQuestionCount, QUIZ_LIMIT } from "../../src/formats/limits.ts";
import { Question } from "../../src/quiz/question.ts";
import { pdf } from "../support/documents.ts";
import { lower } from "../support/limits.ts";
import { docx, paragraph, run, xlsx, zip } from "../support/office.ts";
import { OVERSIZED } from "../support/oversized.ts";
import { read } from "../support/reading.ts";
import { TABLES, TOOLS, TYPED } from "./examples.ts";

const latin1 = (text) => () => Buffer.from(text, "latin1");

test.each([
  ...OVERSIZED,
  ["half a PDF", latin1("%PDF-1.7\nWhat? That"), /damaged PDF/],
  ["a scan", () => pdf([[{ picture: "00ff00", x: 0, y: 700, size: 600 }]]), /is a scan/],
  ["LaTeX", latin1("% Quiz\n\\documentclass{beamer}"), /LaTeX/],
  [
    "binary data",
    () => Buffer.from(Array.from({ length: 999 }, (_, n) => (n * n * 31 + n * 7) % 251)),
    /binary/,
  ],
  ["an empty file", latin1(""), /empty/],
  ["a PNG", latin1("\x89PNG\r\n"), /a picture/],
  ["a JPEG", latin1("\xff\xd8\xff\xe0"), /a picture/],
  ["an old .xls", latin1("\xd0\xcf\x11\xe0\xa1\xb1"), /old \.xls, \.doc.*\.xlsx, \.docx/],
  ["RTF", latin1("{\\rtf1 What? That}"), /RTF/],
  [
    "a locked .ods",
    () => zip({ "content.xml": "", "META-INF/manifest.xml": "<encryption-data/>" }),
    /password/,
  ],
  ["half a workbook", () => xlsx({ Sheet1: [["What?", "That"]] }).subarray(0, 200), /damaged/],
  [
    "broken JSON",
    () => '[{"question": "What?",\n"correct_answer": "That"}] x {:',
    /JSON with a fault on line 2/,
  ],
  [
    "JSON with hundreds of stray quotes",
    () => `[{"question": "What?",\n"correct_answer": "That${' "x'.repeat(400)}"}]`,
    /JSON with a fault on line 2/,
  ],
])("%s is refused with its cause", async (_, make, cause) => {
  if (cause.test("200,000 questions")) lower(QUIZ_LIMIT, { questions: 2000 });
  const error = await read(make(QUIZ_LIMIT.questions)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(cause);
});

test("the limit is the 200,000 questions that its refusal names", () => {
  expect(() => checkQuestionCount(200_000)).not.toThrow();
  expect(() => checkQuestionCount(200_001)).toThrow(/200,000 questions/);
});

async function expectSoundReading(content) {
  const reading = await read(content).catch((error) => {
    expect(error).toBeInstanceOf(UserError);
  });
  if (!reading) return;
  for (const { question, answers, choices = answers } of reading.questions.map((one) =>
    Question.parse(one),
  )) {
    expect([question, ...answers]).not.toContain("");
    expect(choices).toEqual(expect.arrayContaining(answers));
  }
  for (const { line } of reading.problems) expect(line).toBeGreaterThan(0);
}

const texts = fc.constantFrom(...[...TYPED, ...TABLES, ...TOOLS].map(([, , text]) => text));
const sign = fc.constantFrom(
  ...'\n\t ?"*_#|:;,.-=~{}[]()<>`\\&1A',
  "Answer: ",
  "\n\n",
  "https://",
  "\0",
);
// Long runs of one sign are what would make a pattern backtrack without end.
const insertion = fc
  .tuple(sign, fc.constantFrom(1, 1, 1, 2, 3, 900))
  .map(([text, times]) => text.repeat(times));
const damaged = fc
  .tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(6), insertion), { maxLength: 6 }))
  .map(([text, edits]) =>
    edits.reduce(
      (all, [at, cut, added]) =>
        all.slice(0, at % (all.length + 1)) + added + all.slice((at % (all.length + 1)) + cut),
      text,
    ),
  );

test("no bytes crash or hang a reader", async () => {
  const files = fc.oneof(
    { weight: 8, arbitrary: damaged },
    { weight: 2, arbitrary: fc.tuple(damaged, damaged).map((parts) => parts.join("\n")) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 300 }) },
    {
      weight: 1,
      arbitrary: damaged.map((text) =>
        docx(
          text
            .split("\n")
            .map((line) => paragraph(run(line)))
            .join(""),
        ),
      ),
    },
    {
      weight: 1,
      arbitrary: damaged.map((text) =>
        xlsx({ Sheet1: text.split("\n").map((line) => line.split(",").slice(0, 20)) }),
      ),
    },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.nat(900), fc.nat(255))
        .map(([at, byte]) => Object.assign(xlsx({ Sheet1: [["What?", "That"]] }), { [at]: byte })),
    },
  );
  await fc.assert(fc.asyncProperty(files, expectSoundReading), { numRuns: 2500 });
});
