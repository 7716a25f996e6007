import { docx, paragraph, run, xlsx, zip } from "./office.ts";

const times = (size, make) => Array.from({ length: size }, (_, n) => make(n));

const cell = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A workbook of one sheet, from the XML of its rows. */
function workbook(rows, parts = {}) {
  const sheet = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  return xlsx({ Sheet1: [] }, { parts: { "xl/worksheets/s0.xml": sheet, ...parts } });
}

/** Makers of a file with a given number of questions, for each kind of reader. */
export const QUIZ_OF_SIZE = {
  lines: (size) => times(size, (n) => `What follows ${n}? ${n + 1}\n`).join(""),
  "next line": (size) => times(size, (n) => `${n + 1}. What follows ${n}?\n${n + 1}\n`).join(""),
  "answer list": (size) =>
    `${times(size, (n) => `${n + 1}. What follows ${n}?\n`).join("")}\nAnswers\n${times(size, (n) => `${n + 1}. x${n}\n`).join("")}`,
  labels: (size) => times(size, (n) => `Q: The number after ${n}\nA: ${n + 1}\n`).join(""),
  dashes: (size) => times(size, (n) => `${n + 1}. The planet numbered ${n} - Mars\n`).join(""),
  aiken: (size) => times(size, (n) => `After ${n}\nA. x\nB. y\nANSWER: B\n`).join(""),
  csv: (size) => `question,answer\n${times(size, (n) => `After ${n},${n + 1}\n`).join("")}`,
  irc: (size) => times(size, (n) => `Sums: after ${n}*${n + 1}\n`).join(""),
  red: (size) => times(size, (n) => `After ${n}:\n- ${n + 1}\n`).join(""),
  gift: (size) => times(size, (n) => `After ${n} {=${n + 1}}\n\n`).join(""),
  json: (size) => JSON.stringify(times(size, (n) => ({ question: `${n}+1`, correct_answer: "x" }))),
  xlsx: (size) => xlsx({ Sheet1: times(size, (n) => [`After ${n}?`, n + 1]) }),
  docx: (size) => docx(times(size, (n) => paragraph(run(`After ${n}? ${n + 1}`))).join("")),
};

/** Files past the limits: a name, a maker, and what the refusal says. A maker may be given a lower limit on questions. */
export const OVERSIZED = [
  ...Object.entries(QUIZ_OF_SIZE).map(([name, make]) => [
    `200,001 questions as ${name}`,
    (limit = 200_000) => make(limit + 1),
    /200,000 questions/,
  ]),
  [
    "230,000 labelled pairs",
    (limit = 200_000) => QUIZ_OF_SIZE.labels(limit * 1.15),
    /200,000 questions/,
  ],
  [
    "150,000 cells that share one long text",
    () =>
      workbook(`<row>${'<c t="s"><v>0</v></c>'.repeat(2)}</row>`.repeat(75_000), {
        "xl/sharedStrings.xml": `<sst><si><t>${"Why so long? ".repeat(2000)}</t></si></sst>`,
      }),
    /50 MiB/,
  ],
  [
    "100,000 aliases of a long YAML list",
    () =>
      `AUTHOR: x\nFirst?: &all [${times(1000, (n) => `x${n}`)}]\n${times(100_000, (n) => `After ${n}?: *all\n`).join("")}`,
    /50 MiB/,
  ],
  [
    "two million tiny questions",
    (limit = 200_000) => "a? b\n".repeat(10 * limit),
    /200,000 questions/,
  ],
  ["two million tiny rows", (limit = 200_000) => "a\tb\n".repeat(10 * limit), /200,000 questions/],
  [
    "an archive that unpacks huge",
    () => zip({ "word/document.xml": " ".repeat(51 * 2 ** 20) }),
    /50 MiB/,
  ],
  ["deep JSON", () => "[".repeat(5e6), /nested deeper/],
  ["deep YAML", () => `AUTHOR: x\nWhat?: ${"[".repeat(5e6)}`, /nested deeper/],
  ["deep XML", () => docx("<a>".repeat(3e6)), /nested deeper/],
];

/** Files inside the limits, shaped so that a careless reader takes far more than their size. */
export const AWKWARD = {
  "GIFT with 15,000 colons and braces": () =>
    `Red? {=Mars ~Venus}\n\n${":".repeat(15_000)}${"{".repeat(15_000)}`,
  "400 rows a million apart": () =>
    workbook(
      times(
        400,
        (n) => `<row r="${n * 1e6 + 1}">${cell("A", `After ${n}? ${n < 399 ? n + 1 : ""}`)}</row>`,
      ).join(""),
    ),
  "a cell in column ZZ of 150,000 rows": (rows = 150_000) =>
    workbook(
      `<row>${cell("A", "Question")}${cell("B", "Answer")}</row>${times(
        rows,
        (n) => `<row>${cell("A", `After ${n}?`)}${cell("B", n + 1)}${cell("ZZ", "x")}</row>`,
      ).join("")}`,
    ),
  "20,000 sheets in 4,000 parts": (parts = 4000) =>
    workbook("", {
      "xl/workbook.xml": `<workbook><sheets>${times(5 * parts, (n) => `<sheet name="S${n}" r:id="r${n}"/>`).join("")}</sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships>${times(5 * parts, (n) => `<Relationship Id="r${n}" Target="s${n % parts}.xml"/>`).join("")}</Relationships>`,
      ...Object.fromEntries(
        times(parts, (n) => [
          `xl/s${n}.xml`,
          `<worksheet><row>${cell("A", `After ${n}?`)}${cell("B", n + 1)}</row></worksheet>`,
        ]),
      ),
    }),
  "1.4 million one-letter lines": (lines = 1_400_000) =>
    `Red planet? Mars\n${"a\n".repeat(lines - 1)}`,
};
