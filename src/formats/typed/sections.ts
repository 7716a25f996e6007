// Step three: lines grouped into blocks, a question each, and blocks into sections.

import { LEARNED_LINES, share } from "../source.ts";
import type { Line } from "./classify.ts";
import { asks, hasQuestionMark, splitInline, splitQuestion } from "./inline.ts";
import { isFirstLetter, lettersIn } from "./typed-choices.ts";

export interface Block {
  head: Line;
  body: readonly Line[];
  /** Its answer, if that stood in a list elsewhere. */
  key?: string;
  /** That answer went on over lines that were left out. */
  isKeyCut?: boolean;
}

export interface Section {
  heading?: Line;
  blocks: Block[];
}

/** What most of a file does, which decides the lines that could be read two ways. */
export interface Habits {
  answersInline: boolean;
  listsAnswers: boolean;
  /** An answer on its own line comes right below its question, with no blank line between. */
  answersClose: boolean;
  /** A labelled answer has an explanation below it. */
  explains: boolean;
  /** Its questions are numbered or labelled, and its answers are labelled, so all between belongs together. */
  isFramed: boolean;
}

export const KEY_HEADING =
  /^[^\p{L}\p{N}]*(?:answer|[^?]{0,50}\b(?:answers|answer (?:key|sheet)|solutions)|key|answers (?:to|for|[-–:(])[^?]{0,50}|(?:\p{L}{2,9} )?(?:antworten|lösungen|respuestas|soluciones|respostas|gabarito|r[ée]ponses|corrigé|risposte|soluzioni|antwoorden|odpowiedzi|ответы)(?: \p{L}+){0,2}(?: \d+)?|(?:参考)?(?:答案|解答|정답))[^\p{L}\p{N}]*$/iu;
const ENDS_KEY_LABEL = /^\W*(?:the )?(?:answers|solutions|(?:answer )?key)\b/i;

function isKeyHeading(line: Line, next: Line | undefined): boolean {
  if (line.kind === "answer" && line.text === "" && next?.number === 1) return true;
  const isLabel =
    line.kind === "answer" && (line.text !== "" || !/answers|solutions/i.test(line.whole));
  if (isLabel || line.number !== undefined || !KEY_HEADING.test(line.whole)) return false;
  const isShort = line.whole.split(" ").length <= 5 || ENDS_KEY_LABEL.test(line.whole);
  return (
    line.kind === "heading" ||
    (isShort &&
      next !== undefined &&
      next.kind !== "choice" &&
      (next.number !== undefined || next.kind === "heading" || line.isAfterGap))
  );
}

export function habitsOf(lines: Line[]): Habits {
  const sample = lines.slice(0, LEARNED_LINES).filter(isQuestion);
  const marked = sample.filter(({ text }) => hasQuestionMark(text));
  const questions = marked.length > 0 ? marked : sample;
  const below = lines
    .slice(0, LEARNED_LINES)
    .filter(
      (line, index) =>
        line.kind === "text" && !isQuestion(line) && lines[index - 1]?.text.endsWith("?"),
    );
  const afterAnswers = lines
    .slice(0, LEARNED_LINES)
    .filter((_, index) => lines[index - 1]?.kind === "answer" && lines[index - 1]?.text);
  const framing = sample.filter(isSet).length;
  return {
    isFramed:
      framing > 2 &&
      Math.abs(afterAnswers.length - framing) <= 0.2 * framing + 1 &&
      afterAnswers.length > 1,
    explains:
      afterAnswers.length > 1 && share(afterAnswers, isProse) >= 0.4 && share(sample, isSet) > 0.5,
    answersInline: share(questions, ({ text }) => splitQuestion(text)) >= 0.5,
    answersClose: share(below, ({ isAfterGap }) => !isAfterGap) >= 0.5,
    listsAnswers: lines.some((line, index) => index > 1 && isKeyHeading(line, lines[index + 1])),
  };
}

export function isQuestion({ kind, number, text }: Line): boolean {
  return kind === "question" || number !== undefined || asks(text);
}

function isProse(line: Line): boolean {
  return (
    line.kind === "text" &&
    !isSet(line) &&
    !line.text.endsWith("?") &&
    /[.!。]$|.{60}/.test(line.text)
  );
}

/** A stray space before a number is no indent, but one before a bullet is. */
function isUnder(line: Line, above: Line): boolean {
  return line.depth > above.depth + (line.bullet ? 0 : 1);
}

const SPLITS = {
  inline: ({ text }: Line) => splitInline(text),
  question: ({ text }: Line) => splitQuestion(text),
  bold: ({ text, boldEnd }: Line) => splitQuestion(text, boldEnd),
};
const NO_LINES: readonly Line[] = [];
const MOST_LINES_BEFORE_ASKING = 20;

/** The block that is being gathered. Each line below asks the same things of it, so it keeps them. */
class OpenBlock {
  readonly body: Line[] = [];
  readonly isQuestion: boolean;
  readonly headAsks: boolean;
  /** A question mark stands in its first lines. */
  isAsked: boolean;
  /** A line below the head may be its answer. */
  isFilled = false;
  /** A line below the head is labelled or marked as its answer. */
  isAnswered = false;
  private readonly known: Partial<Record<keyof typeof SPLITS, boolean>> = {};

  constructor(readonly head: Line) {
    this.headAsks = asks(head.text);
    this.isQuestion = isSet(head) || this.headAsks;
    this.isAsked = hasQuestionMark(head.text);
  }

  add(line: Line): void {
    const { kind, text } = line;
    if (this.body.push(line) <= MOST_LINES_BEFORE_ASKING) this.isAsked ||= hasQuestionMark(text);
    this.isAnswered ||= kind === "answer" || Boolean(line.isMarked);
    this.isFilled ||=
      !["media", "note", "remark"].includes(kind) &&
      !(kind === "text" && hasQuestionMark(text) && !splitInline(text));
  }

  /** Whether its head holds an answer too, when split in this way. */
  splits(way: keyof typeof SPLITS): boolean {
    this.known[way] ??= SPLITS[way](this.head) !== undefined;
    return this.known[way];
  }

  /** A file may hold a million blocks, so none keeps room for more lines. */
  closed(): Block {
    return { head: this.head, body: this.body.length > 0 ? this.body.slice() : NO_LINES };
  }
}

/** Whether a block still needs its answer, or the rest of its question. */
function isWaiting(block: OpenBlock, habits: Habits): boolean {
  const last = block.body.at(-1);
  if (last?.kind === "answer") return last.text === "";
  return !block.isFilled && block.isQuestion && !(habits.answersInline && block.splits("bold"));
}

/** Parted by a blank line from a question whose answer, in this file, would follow at once. */
function isApart(line: Line, { body }: OpenBlock, habits: Habits): boolean {
  return habits.answersClose && line.isAfterGap && line.depth === 0 && body.length === 0;
}

/** A line with no `#` heads a round if it looks like a title and is not needed as an answer. */
function isHeading(
  line: Line,
  next: Line | undefined,
  block: OpenBlock | undefined,
  habits: Habits,
): boolean {
  if (line.kind === "heading" || isKeyHeading(line, next)) return true;
  if (
    line.kind !== "text" ||
    isQuestion(line) ||
    line.text.length > 60 ||
    !next ||
    isInFrame(line, block, habits)
  )
    return false;
  if (!(["text", "question"].includes(next.kind) && isQuestion(next)) && next.kind !== "row")
    return false;
  const startsList = next.number === 1 && (line.isAfterGap || habits.listsAnswers);
  const isStyled =
    line.isBold ||
    line.text.endsWith(":") ||
    (/\p{Lu}{3}/u.test(line.text) && !/\p{Ll}/u.test(line.text));
  const isNested =
    (block?.isQuestion && isUnder(line, block.head)) || (line.bullet && !isUnder(next, line));
  // The last of several choices may be the bold one.
  const isChoice =
    !line.isAfterGap &&
    block?.headAsks &&
    !block.isAnswered &&
    block.body.length > 1 &&
    block.body.every(({ kind, boldEnd }) => kind === "text" && !boldEnd);
  if (isNested || (isChoice && line.isBold) || !(isStyled || startsList)) return false;
  return (
    !block ||
    !isWaiting(block, habits) ||
    isApart(line, block, habits) ||
    (habits.listsAnswers && !line.bullet)
  );
}

/** Choices may be numbered 1, 2, 3 right below their question, with no indent. */
function isNumberedChoice(line: Line, block: OpenBlock, habits: Habits): boolean {
  const { body } = block;
  const follows =
    (body.at(-1)?.number ?? 0) + 1 === line.number && (body.length === 0 || line.number > 1);
  return (
    follows &&
    !line.isAfterGap &&
    !asks(line.text) &&
    (block.headAsks || block.head.kind === "question") &&
    !habits.listsAnswers &&
    !block.splits("inline")
  );
}

function isInFrame(line: Line, block: OpenBlock | undefined, habits: Habits): boolean {
  return (
    habits.isFramed &&
    block !== undefined &&
    isSet(block.head) &&
    !block.isAnswered &&
    line.number === undefined &&
    !block.splits("inline") &&
    block.body.length < MOST_LINES_BEFORE_ASKING &&
    !(line.isAfterGap && asks(line.text) && block.isAsked)
  );
}

function startsBlock(
  line: Line,
  next: Line | undefined,
  block: OpenBlock,
  habits: Habits,
): boolean {
  const { head, body, isAsked: asked } = block;
  if (line.kind === "row" || head.kind === "row") return line.kind !== head.kind || line.isAfterGap;
  if (["question", "title", "setting", "instructions"].includes(line.kind)) return true;
  if (head.kind === "setting") return true;
  if (head.kind === "title" || head.kind === "instructions")
    return (
      line.isAfterGap ||
      line.kind !== "text" ||
      isQuestion(line) ||
      head.kind === "title" ||
      next?.kind === "answer" ||
      next?.kind === "media"
    );
  if (line.kind === "answer")
    return line.number !== undefined && head.number !== undefined && line.number !== head.number;
  if (line.kind !== "text") return false;
  if (head.text === "" && body.length === 0 && !(head.above && line.number !== undefined))
    return false;

  if (isInFrame(line, block, habits)) return false;
  const isNested = isUnder(line, head) && (block.isQuestion || (line.bullet && !isQuestion(line)));
  const isWhole = splitInline(line.text) !== undefined;
  if (line.number !== undefined)
    return hasQuestionMark(line.text) || !(isNested || isNumberedChoice(line, block, habits));
  if (isNested) return isWhole && asked && !isWaiting(block, habits);

  const leadsAnswers = next !== undefined && (next.kind === "answer" || isFirstLetter(next.letter));
  const last = body.at(-1);
  // A bare line below choices may name the right one.
  if (
    last?.kind === "choice" &&
    (!line.isAfterGap || lettersIn(line.text).length === 1) &&
    !asks(line.text) &&
    !leadsAnswers &&
    !isWhole
  )
    return false;
  if (
    habits.explains &&
    isProse(line) &&
    !leadsAnswers &&
    body.some(({ kind }) => kind === "answer")
  )
    return false;
  if (last?.kind === "note" && last.text === "") return false;
  if (
    last &&
    ([
      "answer",
      "choice",
      "wrong",
      "note",
      "alternative",
      "partly",
      "shown",
      "refused",
      "range",
    ].includes(last.kind) ||
      (last.kind === "media" && block.isFilled)) &&
    last.text !== "" &&
    !isWaiting(block, habits)
  )
    return true;
  if (body.at(-1)?.kind === "answer") return isWhole;
  // A numbered question may be wrapped over lines, or set its scene before it asks.
  const isWrapped =
    (!asked || (head.number !== undefined && !block.isFilled && !isWhole)) &&
    (head.kind === "question" || head.number !== undefined) &&
    !line.isAfterGap &&
    !block.splits("question");
  if (hasQuestionMark(line.text) || isWhole) return !isWrapped;
  const isSignOff = !next && /[!.]$/.test(line.text) && isApart(line, block, habits);
  if (isWaiting(block, habits))
    return (
      isSignOff ||
      (line.isAfterGap && leadsAnswers && asked && !isSet(head)) ||
      (habits.answersInline && asks(line.text))
    );
  // Further lines belong to the block if they go on to choices or a labelled answer.
  return line.isAfterGap || asks(line.text) || habits.answersInline || !block.isQuestion;
}

/** Numbered or labelled, so that an unmarked line after it is no question of the same list. */
function isSet({ kind, number }: Line): boolean {
  return kind === "question" || number !== undefined;
}

export function sectionsOf(lines: Line[], habits: Habits): Section[] {
  let section: Section = { blocks: [] };
  const sections = [section];
  let block: OpenBlock | undefined;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const headsSection = isHeading(line, next, block, habits);
    if (!headsSection && block && !startsBlock(line, next, block, habits)) {
      block.add(line);
      continue;
    }
    if (block) section.blocks.push(block.closed());
    block = headsSection ? undefined : new OpenBlock(line);
    if (headsSection) {
      section = { heading: line, blocks: [] };
      sections.push(section);
    }
  }
  if (block) section.blocks.push(block.closed());
  return sections;
}
