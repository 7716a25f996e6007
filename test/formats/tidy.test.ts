import fc from "fast-check";
import { expect, test } from "vitest";
import { Findings } from "../../src/formats/findings.ts";
import { asLiteral, shieldLiterals } from "../../src/formats/literal.ts";
import { plainText } from "../../src/formats/plain/write.ts";
import { tidyCopy } from "../../src/formats/tidy.ts";
import { clip, picture, turnedPhoto } from "../support/media.ts";
import { zip } from "../support/office.ts";
import { readAsStored as read } from "../support/reading.ts";
import { TABLES, TOOLS, TYPED } from "./examples.ts";

// Pieces that some rule of the typed reader would take for markup, a label or a marker.
const PIECES = [
  ...["Mars", "red planet", "Which is", "Name two", "Name all", "put in order", "closest wins"],
  ...["Answer:", "Antwort:", "Answers", "Q:", "A.", "B)", "1.", "12", "Note:", "Title:", "Round 2"],
  ...["Tie-break", "(2 points)", "(any 2)", "(Iran)", "double points", "true", "a.png", "![](x)"],
  ...["https://example.com/a.png", "<b>", "&amp;", "<!--", "-->", "```", "//", "**", "and", "or"],
  ...["ネコ", "Ответ：", "é", "🎉", "It is so. He said so too", ..."?|;,/-*#>_()[]:=✓⟦⟧\\\"'"],
];
const text = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", "")), {
    minLength: 1,
    maxLength: 4,
  })
  .map((pieces) => pieces.flat().join("").trim())
  .map((written) => shieldLiterals(asLiteral(written)));
const texts = (minLength) => fc.uniqueArray(text, { minLength, maxLength: 5 });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const listed = (kind) =>
  fc.array(texts(1), { minLength: 2, maxLength: 5 }).chain((parts) =>
    fc.record({
      answers: fc.constant([]),
      key: fc.constant(parts.map((part) => part.join(" | ")).join("; ")),
      shown: maybe(text),
      marker: fc.record({
        kind: fc.constant(kind),
        asked: maybe(fc.integer({ min: 1, max: kind === "parts" ? parts.length : 1 })),
      }),
    }),
  );
const chosen = (kind) =>
  texts(2).chain((choices) =>
    fc.record({
      choices: fc.constant(choices),
      answers: fc.shuffledSubarray(choices, { minLength: 1 }),
      shuffle: fc.boolean(),
      marker: fc.constant({ kind }),
    }),
  );
const answering = fc.oneof(
  fc.record({
    answers: texts(1),
    lesser: maybe(
      fc.array(fc.record({ answer: text, share: fc.constantFrom(0.25, 0.335) }), { maxLength: 2 }),
    ),
    marker: fc.constant({ kind: "text" }),
  }),
  chosen("text"),
  chosen("select"),
  listed("parts"),
  listed("order"),
  fc.record({
    answers: fc.constantFrom(["330 m"], ["1,665"], ["-0.5"], ["1.2 million"]),
    marker: fc.record({ kind: fc.constant("nearest"), margin: maybe(fc.constantFrom(5, 0.01)) }),
  }),
);
const drafts = fc.array(
  fc.record({
    question: text,
    answering,
    note: maybe(text),
    points: maybe(fc.constantFrom(0, 0.5, 1, 3)),
    seconds: maybe(fc.integer({ min: 5, max: 300 })),
    media: fc.subarray(
      ["question", "reveal"].flatMap((side) =>
        ["a.png", "b.mp3"].map((name) => ({ written: `https://example.com/${name}`, side })),
      ),
    ),
  }),
  { minLength: 1, maxLength: 4 },
);
const rounds = fc.array(
  fc.record({
    name: maybe(text),
    worth: fc.constantFrom("", "", " (double points)", " (points times 1.5)"),
    instructions: maybe(text),
    drafts,
  }),
  { minLength: 1, maxLength: 3 },
);

function quizOf(title, all) {
  const findings = new Findings("lines");
  findings.title = title;
  findings.language = "en";
  for (const { name = "", worth, instructions, drafts } of all)
    for (const { answering, points, seconds, ...draft } of drafts)
      findings.add(1, {
        ...draft,
        ...answering,
        round: name + worth,
        instructions,
        remarks: { ...answering.marker, points, seconds },
      });
  return findings.finish();
}

test("any quiz, of every kind, reads back from its tidy copy unchanged", async () => {
  const kinds = new Set();
  const property = fc.asyncProperty(maybe(text), rounds, async (title, all) => {
    const quiz = await quizOf(title, all);
    const back = await read(plainText(quiz));
    expect([back.title, back.questions], plainText(quiz)).toEqual([quiz.title, quiz.questions]);
    for (const { kind } of quiz.questions) kinds.add(kind);
  });
  await fc.assert(property, { seed: 13, numRuns: 400 });
  expect(kinds.size).toBe(6);
});

test.each([...TYPED, ...TABLES, ...TOOLS])(
  "%s reads back from its tidy copy",
  async (_, __, file) => {
    const quiz = await read(file);
    expect((await read(plainText(quiz))).questions).toEqual(quiz.questions);
  },
);

test("a copy is plain, with each doubt and each unread line in its place", async () => {
  const quiz = await read(`Friday
Round 1: Space (double points)
1. Which planet is red? Mars
2. Which has rings?
a) Saturn
b) Earth
3. Who is this? Gagarin
4. Name two moons of Mars. Answer: Phobos and Deimos
`);
  expect(plainText(quiz).split("\n")).toEqual([
    "Format: plain",
    expect.stringMatching(/^\/\/ Lines that start with/),
    "Title: Friday",
    "Language: en",
    "Order: file",
    "",
    "# Round 1: Space (double points)",
    "",
    "Which planet is red?",
    "Answer: Mars",
    "",
    '// Line 4: "Which has rings?" has choices, but none is marked as right.',
    "// Which has rings?",
    "// A. Saturn",
    "// B. Earth",
    "// Answer:",
    "",
    "Who is this?",
    "Answer: Gagarin",
    'Doubt: "Who is this?" speaks of a picture or a sound, but has none.',
    "",
    "Name two moons of Mars. (any order)",
    "Answer: Phobos; Deimos",
    "Shown as: Phobos and Deimos",
    "",
  ]);
});

test("pictures and sounds come back byte for byte", async () => {
  const quiz = await read(
    zip({
      "quiz.txt": "Who?\nPicture: a.jpg\nSound: b.mp3 0:01-0:03\nAnswer: Cher\nPicture: c.png",
      "a.jpg": turnedPhoto(),
      "b.mp3": clip(5),
      "c.png": picture(),
    }),
  );
  const back = await read(tidyCopy(quiz).zip);
  expect(quiz.media.size).toBe(3);
  expect([back.questions, back.media]).toEqual([quiz.questions, quiz.media]);
});
