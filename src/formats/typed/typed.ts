import { checkLikelyCount, type Findings } from "../findings.ts";
import { checkMarkCount } from "../limits.ts";
import { takeRemarks } from "../remarks.ts";
import type { TextFormat } from "../source.ts";
import { textOf } from "../source.ts";
import { readTable } from "../table/table.ts";
import { QUESTIONS } from "../vocabulary.ts";
import { ARTIST_AND_TITLE } from "../wordings.ts";
import { applyAnswerLists } from "./answer-lists.ts";
import { readBlock } from "./block.ts";
import type { Line } from "./classify.ts";
import { asks, hasQuestionMark, splitInline } from "./inline.ts";
import { typedLines } from "./lines.ts";
import { withoutHiddenParts } from "./markup.ts";
import { type Block, habitsOf, KEY_HEADING, type Section, sectionsOf } from "./sections.ts";

const RULES =
  /^\P{L}*(?:the |house )?(?:rules|instructions|how to \w+(?: \w+)?|regeln|reglas|règles|regras|правила)\P{L}*$/iu;
const NAMES_NO_ROUND = new RegExp(
  `^(?:the )?(?:${QUESTIONS}|(?:show )?answers?|[^\\p{L}\\p{Co}]?)$(?<!\\d)`,
  "iu",
);
const NUMBERED_OR_LABELLED = /^[ *#]{0,8}(?:(?:question|q) ?\d*|\d+) ?[.):]/;

function readMarkdownTable(
  { head, body }: Block,
  round: string | undefined,
  findings: Findings,
): void {
  const rows = [head, ...body].map(({ line, text }) => ({
    line,
    cells: text
      .slice(1, -1)
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll("\\|", "|").trim()),
  }));
  readTable(rows, findings, { round });
}

/** A lone heading above everything is the quiz's title, unless it is `# Name` or says it is a round. */
function isOnlyTitled(sections: Section[], source: string): boolean {
  const isRound = /^#+ |^\W*(category|round)\b/i.test(
    withoutHiddenParts(source.slice(0, 100_000)).trimStart().slice(0, 100),
  );
  const [untitled, _titled, ...later] = sections;
  return (
    untitled?.blocks.length === 0 &&
    !isRound &&
    later.every(({ heading }) => KEY_HEADING.test(heading?.whole ?? ""))
  );
}

/** What the host says of a round: whatever is labelled so, and plain sentences between its heading and its questions. */
function guidanceIn(blocks: Block[], hasHeading: boolean): Block[] {
  const isNumbered = blocks.some(({ head }) => head.number !== undefined);
  const isSentence = ({ head, body, key }: Block): boolean =>
    key === undefined &&
    [head, ...body].every(
      ({ kind, number, text }) =>
        kind === "text" &&
        number === undefined &&
        !hasQuestionMark(text) &&
        !splitInline(text) &&
        (isNumbered || !asks(text)),
    );
  const first = hasHeading ? blocks.findIndex((block) => !isSentence(block)) : 0;
  return blocks.filter(({ head }, index) => index < first || head.kind === "instructions");
}

/** `Language: de`, `Order: file`. */
function takeSetting({ line, text }: Line, findings: Findings): void {
  const value = text.toLowerCase().replace(/.*: /, "");
  if (value === "file" || value === "random") findings.order = value;
  else if (Intl.NumberFormat.supportedLocalesOf(value).length > 0) findings.language = value;
  else findings.problem(line, text, ["noSuchLanguage"]);
}

export function readTyped(source: string, findings: Findings, firstRound?: string): void {
  checkMarkCount(source, /[?？].*/);
  checkMarkCount(source, /\b(?:answer|ans) ?:.*/);
  checkMarkCount(source, /^(?:\d+[.)] ?)?(?:name|which|what|who|complete) /);
  checkLikelyCount(source, NUMBERED_OR_LABELLED, readTyped);
  const lines = typedLines(source, findings);
  const habits = habitsOf(lines);
  const sections = sectionsOf(lines, habits);
  const listedAnswers = applyAnswerLists(sections, habits, findings);
  const hasRounds = !isOnlyTitled(sections, source);
  let round = firstRound;
  let isMusic = false;
  for (const section of sections) {
    const heading = section.heading?.text.replace(/:$/, "") ?? "";
    const name = takeRemarks(heading);
    if (hasRounds && !RULES.test(heading) && !NAMES_NO_ROUND.test(name.text.replace(/:$/, "")))
      round = name.remarks ? heading : name.text;
    else if (!hasRounds && !KEY_HEADING.test(heading) && heading) findings.title ??= name.text;
    const blocks = section.blocks.filter((block) => !listedAnswers.has(block));
    const said = guidanceIn(
      blocks,
      section.heading !== undefined && hasRounds && round !== undefined,
    );
    const instructions =
      said.flatMap(({ head, body }) => [head, ...body].map(({ text }) => text)).join(" ") ||
      (round === heading ? "" : undefined);
    const isSaid = new Set(said);
    // A list of songs under "Answers" would read as artists that ask for their titles.
    const isSongList = isMusic && /^answers?$/i.test(heading);
    isMusic =
      blocks.length < 4 &&
      blocks.some(({ head }) => !asks(head.text) && ARTIST_AND_TITLE.test(head.text));
    for (const block of blocks) {
      const { kind, line, text } = block.head;
      if (kind === "title" && findings.size === 0) findings.title = text;
      else if (kind === "setting") takeSetting(block.head, findings);
      else if (isSongList && !isSaid.has(block))
        findings.problem(line, text, ["answerWithoutSound"]);
      else if (
        RULES.test(heading) &&
        !asks(text) &&
        !isSaid.has(block) &&
        kind !== "row" &&
        block.body.every(({ kind }) => kind === "text")
      )
        findings.stray(line, textOf([block.head, ...block.body]), ["amongRules"]);
      else if (block.head.kind === "row") readMarkdownTable(block, round, findings);
      else if (!isSaid.has(block)) readBlock(block, { round, instructions }, habits, findings);
    }
  }
}

/** A quiz typed by hand: lines are classified, grouped into blocks, and read as questions. */
export const typed: TextFormat = { name: "lines", fits: () => true, read: readTyped };

/** The plain format says so at its top, so no other is mistaken for it. */
export const plain: TextFormat = {
  ...typed,
  fits: ([first = ""]) => first.startsWith("// A tidy copy"),
};

/** Moodle's Aiken is one of the typed shapes: a question, lettered choices and `ANSWER: B`. */
export const aiken: TextFormat = {
  name: "aiken",
  fits: (sample) =>
    sample.some(
      (line, index) => /^ANSWER: ?[A-Z]$/.test(line) && /^[B-Z][.)] /.test(sample[index - 1] ?? ""),
    ),
  read: readTyped,
};
