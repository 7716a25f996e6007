import { clip } from "../base/text.ts";
import type { Translator } from "../locales/catalogues.ts";
import { languageName, listIn } from "../locales/intl.ts";
import { factorText } from "../locales/wording.ts";
import { withLetter } from "../quiz/choices.ts";
import { drawClue } from "../quiz/clue.ts";
import { DEFAULT_DIFFICULTY } from "../quiz/difficulty.ts";
import { mediaOn, Side } from "../quiz/media.ts";
import type { Question } from "../quiz/question.ts";
import { rulesOf } from "../quiz/question.ts";
import { describeProblem, type Reading } from "./reading.ts";

const PREVIEWED = 5;
const A_NIGHT = 100;
/** What a host wants to know about a file before the night. Each front end lays it out. */
export interface Report {
  summary: string;
  rounds: string[];
  /** Each question's line, kind, points and media, unless all are plain. */
  kinds: string[];
  preview: { question: string; about: string; answer: string; clue?: string; choices?: string }[];
  problems: string[];
  warnings: string[];
}

function countRounds(t: Translator, questions: Question[]): string[] {
  const sizes = new Map<string | undefined, number>();
  const remarks = new Map<string | undefined, string>();
  for (const { round, factor, isTieBreak } of questions) {
    sizes.set(round, (sizes.get(round) ?? 0) + 1);
    if (factor) remarks.set(round, `. ${factorText(t, factor)}`);
    if (isTieBreak) remarks.set(round, `. ${t("tieBreakRule")}`);
  }
  if (sizes.size === 1 && sizes.has(undefined)) return [];
  return [...sizes].map(
    ([round, size]) =>
      `${round ?? t("noRound")}: ${t("countQuestions", { count: size })}${remarks.get(round) ?? ""}`,
  );
}

function kindOf(t: Translator, question: Question): string {
  if (question.kind !== "parts") return t(`${question.kind}Kind`);
  const { asked, parts } = question;
  return asked < parts.length
    ? t("somePartsKind", { asked, all: parts.length })
    : t("allPartsKind", { all: asked });
}

/** Such as `parts (any 2 of 3), 2 points, with a sound`. */
function aboutOf(t: Translator, question: Question): string {
  const media = Side.options.flatMap((side) =>
    mediaOn(question, side).map(({ type }) =>
      t(side === "reveal" ? (`${type}AtReveal` as const) : (`${type}Shown` as const)),
    ),
  );
  const worth = question.isTieBreak
    ? t("tieBreakWorth")
    : t("countPoints", { count: question.points ?? 1 });
  return [
    kindOf(t, question),
    worth,
    ...(media.length > 0 ? [t("withMedia", { media: listIn(t, media) })] : []),
  ].join(", ");
}

function previewOf(
  t: Translator,
  previewed: Question,
  difficulty: number,
): Report["preview"][number] {
  const { question, answers } = previewed;
  const { options, clue } = rulesOf(previewed);
  return {
    question,
    about: aboutOf(t, previewed),
    answer: ("parts" in previewed ? previewed.parts : [answers])
      .map((part) => part.join(" | "))
      .join("; "),
    clue: drawClue(clue, difficulty, question.length).clue,
    choices: options.map((option) => withLetter(options, option)).join("  ") || undefined,
  };
}

/** A night's questions are all listed. Of a bank's, those that are more than one answer for one point. */
function listKinds(
  t: Translator,
  questions: Question[],
  lines: number[],
  format: string,
): string[] {
  const isPlain = ({ kind, points = 1, media, image }: Question): boolean =>
    ["text", "choice"].includes(kind) && points === 1 && !media && !image;
  if (questions.every(isPlain)) return [];
  return questions.flatMap((question, index) =>
    questions.length > A_NIGHT && isPlain(question)
      ? []
      : describeProblem(
          t,
          {
            line: lines[index] ?? 0,
            message: [
              "verbatim",
              { text: `"${clip(question.question, 60)}" · ${aboutOf(t, question)}` },
            ],
          },
          format,
        ),
  );
}

export function reportOn(
  t: Translator,
  {
    format,
    language,
    questions,
    lines,
    problems,
    warnings,
    difficulty = DEFAULT_DIFFICULTY,
  }: Reading,
): Report {
  // Spread over the file, since a misreading often starts partway down.
  const size = Math.min(PREVIEWED, questions.length);
  const spread = Array.from({ length: size }, (_, n) =>
    Math.round((n * (questions.length - 1)) / Math.max(1, size - 1)),
  );
  return {
    summary: `${t("fileSummary", { questions: questions.length, problems: problems.length, format })} ${
      language ? t("writtenIn", { language: languageName(t, language) }) : t("languageIsUnknown")
    }`,
    rounds: countRounds(t, questions),
    kinds: listKinds(t, questions, lines, format),
    preview: spread
      .flatMap((index) => questions[index] ?? [])
      .map((question) => previewOf(t, { ...question, language }, difficulty)),
    problems: problems.map((problem) => describeProblem(t, problem, format)),
    warnings: warnings.map((warning) => describeProblem(t, warning, format)),
  };
}
