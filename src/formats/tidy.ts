// The tidy copy: a quiz as it was read, in the plain format, with what went wrong as comments.

import { isDeepStrictEqual } from "node:util";
import { zipSync } from "fflate";
import { sum } from "../base/lists.ts";
import { en, type Translator } from "../locales/catalogues.ts";
import { letterOf } from "../quiz/choices.ts";
import { isOwn, type Medium, mediaOn, type OwnMedium, ownMediaOf, Side } from "../quiz/media.ts";
import type { Question, QuestionOf } from "../quiz/question.ts";
import { clean } from "./draft.ts";
import { Findings } from "./findings.ts";
import { asLiteral } from "./literal.ts";
import type { Mention } from "./media/mentions.ts";
import { mentionsOf } from "./media/mentions.ts";
import type { Problem, Reading } from "./reading.ts";
import { describeProblem } from "./reading.ts";
import { NO_ROUND } from "./round.ts";
import { readTyped } from "./typed/typed.ts";

const TIDY_HEADER = "// A tidy copy, made by Quiz Night. Lines that start with // are not played.";
const ON_LITERALS = "// Text between ⟦ and ⟧ is taken exactly as it stands.";

/** How much is spelled out. A question is written in the first way that reads back as itself. */
const CARE = { none: 0, marked: 1, listed: 2, literalAnswers: 3, allLiteral: 4 };

type Write = (text: string) => string;

const fileName = ({ hash, extension, isBundled }: OwnMedium): string =>
  `media/${isBundled ? hash.replace(/\W+/g, "-") : hash.slice(0, 12)}.${extension}`;

function kindMarker(question: Question, care: number): string | false {
  switch (question.kind) {
    case "parts":
      return question.asked < question.parts.length ? `any ${question.asked}` : "any order";
    case "order":
      return "in order";
    case "select":
      return "all that apply";
    case "nearest":
      return question.margin ? `nearest, within ${question.margin}` : "nearest";
    default:
      return care >= CARE.marked && "one answer";
  }
}

function markersOf(question: Question, care: number): string {
  const { points, factor = 1, seconds } = question;
  const own = Number(((points ?? 1) / factor).toFixed(6));
  const isUsual = own === (question.kind === "parts" ? question.asked : 1) && points !== 1;
  const markers = [
    kindMarker(question, care),
    question.isExact && "exact",
    "shuffle" in question && question.shuffle && "shuffled",
    !isUsual && `${own} ${own === 1 ? "point" : "points"}`,
    seconds && `${seconds} seconds`,
  ].filter(Boolean);
  return markers.length > 0 ? ` (${markers.join(", ")})` : "";
}

const nameOf = (medium: Medium): string => (isOwn(medium) ? fileName(medium) : medium.url);

function mediaLines(question: Question, side: Side): string[] {
  return mediaOn(question, side).map(
    (medium) => `${medium.type === "sound" ? "Sound" : "Picture"}: ${nameOf(medium)}`,
  );
}

function answerLines(question: Question, care: number, write: Write): string[] {
  const { answers } = question;
  if (question.kind === "choice" || question.kind === "select") {
    const { choices } = question;
    const right = "parts" in question ? question.parts.flat() : answers;
    return [
      ...choices.map((choice, place) => `${letterOf(place)}. ${write(choice)}`),
      `Answer: ${right.map((choice) => letterOf(choices.indexOf(choice))).join(", ")}`,
    ];
  }
  if (!("parts" in question)) return [`Answer: ${answers.map(write).join(" | ")}`];
  if (care === CARE.none) return [`Answer: ${answers[0]}`];
  const list = `Answer: ${question.parts.map((part) => part.map(write).join(" | ")).join("; ")}`;
  return care < CARE.listed ? [list] : [list, `Shown as: ${write(answers[0])}`];
}

function roundLines({ round, instructions, factor }: Question, write: Write): string[] {
  const worth = factor ? ` (${factor === 2 ? "double points" : `points times ${factor}`})` : "";
  return [
    `# ${round ? write(round) : NO_ROUND}${worth}`,
    ...(instructions ? [`Instructions: ${write(instructions)}`] : []),
    "",
  ];
}

const roundKey = (question?: Question): string =>
  [question?.round, question?.instructions, question?.factor].join("\n");

function questionLines(question: Question, care: number): string[] {
  const write = care >= CARE.literalAnswers ? asLiteral : String;
  const writeProse = care >= CARE.allLiteral ? asLiteral : String;
  const { refused, range }: Partial<QuestionOf<"text">> = question.kind === "text" ? question : {};
  const lesser = ("lesser" in question && question.lesser) || [];
  return [
    `${care >= CARE.listed ? "Q: " : ""}${writeProse(question.question)}${markersOf(question, care)}`,
    ...mediaLines(question, "question"),
    ...answerLines(question, care, write),
    ...lesser.map(
      ({ answer, share }) => `Partly: ${write(answer)} (${Number((share * 100).toPrecision(12))}%)`,
    ),
    ...(refused ? [`Refuse: ${refused.map(write).join(" | ")}`] : []),
    ...(range ? [`Range: ${range.join(" to ")}`] : []),
    ...mediaLines(question, "reveal"),
    ...(question.note ? [`Note: ${writeProse(question.note)}`] : []),
    "",
  ];
}

function comments(text: string): string[] {
  return text.split("\n").map((line) => `// ${clean(line)}`.trimEnd());
}

function problemLines(t: Translator, problem: Problem, format: string): string[] {
  const said = describeProblem(t, problem, format);
  if (problem.unread) return [...comments(said), ...comments(problem.unread), ""];
  return comments(problem.isDoubt ? t("doubtComment", { problem: said }) : said);
}

/** The copy's lines, and the number of each question's first. */
function written(
  t: Translator,
  reading: Reading,
  cares: number[],
  literalRounds: Set<string>,
): { lines: string[]; starts: number[] } {
  const { title, questions, format, warnings, problems } = reading;
  const isLiteral = literalRounds.size > 0 || cares.some((care) => care >= CARE.literalAnswers);
  const lines = [TIDY_HEADER, ...(isLiteral ? [ON_LITERALS] : [])];
  if (title) lines.push(`Title: ${literalRounds.has(title) ? asLiteral(title) : title}`);
  if (reading.language) lines.push(`Language: ${reading.language}`);
  if (reading.order) lines.push(`Order: ${reading.order}`);
  lines.push("");
  const above = warnings.find(({ unread }) => unread && unread !== title);
  for (const line of above ? problemLines(t, above, format) : []) lines.push(line);
  const notes: string[][] = [];
  for (const problem of problems)
    notes[problem.at ?? 0] = (notes[problem.at ?? 0] ?? []).concat(
      problemLines(t, problem, format),
    );
  const starts = questions.map((question, index) => {
    const key = roundKey(question);
    if (key !== roundKey(questions[index - 1]))
      lines.push(...roundLines(question, literalRounds.has(key) ? asLiteral : String));
    for (const note of notes[index] ?? []) lines.push(note);
    const start = lines.length + 1;
    lines.push(...questionLines(question, cares[index] ?? 0));
    return start;
  });
  return { lines: lines.concat(notes[questions.length] ?? []), starts };
}

/** The copy is read back without its pictures and sounds, so they are compared by name. */
function gistOf(question: Question | undefined, media: Mention[] = []): unknown {
  return { ...question, image: undefined, media: media.map(({ side, written }) => side + written) };
}

function mentionsIn(question: Question): Mention[] {
  return Side.options.flatMap((side) => mentionsOf(mediaOn(question, side).map(nameOf), side));
}

export function tidyText(reading: Reading, t = en): string {
  const { questions, title } = reading;
  const cares = questions.map(() => CARE.none);
  const literalRounds = new Set<string>();
  for (;;) {
    const { lines, starts } = written(t, reading, cares, literalRounds);
    const text = lines.join("\n");
    const trial = new Findings("");
    readTyped(text, trial);
    const back = trial.asRead();
    const byLine = new Map(back.lines.map((line, index) => [line, index]));
    const { mentions } = trial;
    const before = sum(cares) + literalRounds.size;
    let isDisturbed = false;
    if (title && back.title !== title) literalRounds.add(title);
    for (const [index, question] of questions.entries()) {
      const place = byLine.get(starts[index] ?? 0) ?? -1;
      const read = back.questions[place];
      if (isDeepStrictEqual(gistOf(read, mentions[place]), gistOf(question, mentionsIn(question))))
        continue;
      const key = roundKey(question);
      const care = cares[index] ?? 0;
      if (!literalRounds.has(key) && (read ? roundKey(read) !== key : care === CARE.allLiteral))
        literalRounds.add(key);
      else if (care < CARE.allLiteral) cares[index] = care + 1;
      else isDisturbed = true;
    }
    // Another question, though it reads right itself, has misled the reader about the whole file.
    if (isDisturbed && sum(cares) + literalRounds.size === before) {
      cares.fill(CARE.allLiteral);
      for (const question of questions) literalRounds.add(roundKey(question));
    }
    if (sum(cares) + literalRounds.size === before) return text;
  }
}

export interface TidyCopy {
  text: string;
  /** The text with its pictures and sounds, if it has any. */
  zip?: Buffer;
}

export function zipOf(text: string, media: Record<string, Buffer> = {}): Buffer {
  return Buffer.from(zipSync({ "quiz.txt": Buffer.from(text), ...media }, { level: 0 }));
}

export function tidyCopy(reading: Reading, t = en): TidyCopy {
  const text = tidyText(reading, t);
  const media = ownMediaOf(reading.questions).flatMap((medium) => {
    const bytes = reading.media?.get(medium.hash);
    return bytes ? [[fileName(medium), bytes] as const] : [];
  });
  return media.length > 0
    ? {
        text,
        zip: zipOf(text, Object.fromEntries(media)),
      }
    : { text };
}
