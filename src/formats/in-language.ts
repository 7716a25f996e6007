// A game's questions take on their language when they are drawn, since a host may overrule the file's.

import { estimatesOf } from "../judge/estimates.ts";
import { grammarOf } from "../judge/grammars/index.ts";
import { en, translatorIn } from "../locales/catalogues.ts";
import { cardLanguage, type GameOptions } from "../quiz/options.ts";
import type { Question } from "../quiz/question.ts";
import type { Reading } from "./reading.ts";

type Source = Pick<Reading, "language" | "isBundled">;
type Choice = Pick<GameOptions, "judgedIn" | "language" | "locale">;

export function isOnlyInEnglish({ language, isBundled }: Source, choice: Choice): boolean {
  return Boolean(isBundled) && language === "en" && cardLanguage(choice) !== "en";
}

/** A bundled pack's language, else the host's choice, else the file's, else the server's. */
export function judgedLanguage(
  { language, isBundled }: Source,
  choice: Choice,
): string | undefined {
  return isBundled ? language : (choice.judgedIn ?? language ?? choice.language);
}

function judgedIn(language: string, question: Question): Question {
  const judged: Question = { ...question, language };
  if (judged.kind === "nearest" && judged.margin === undefined)
    judged.number = estimatesOf(judged.answers[0], grammarOf(language))[0] ?? judged.number;
  return judged;
}

/** A schedule's questions have their language already. The words that a reader supplied follow the cards. */
export function inLanguage(question: Question, source: Source, choice: Choice): Question {
  const t = translatorIn(cardLanguage(choice));
  const language = question.language ?? judgedLanguage(source, choice);
  return {
    ...(language ? judgedIn(language, question) : question),
    ...(question.question === en("whatIsThis") && { question: t("whatIsThis") }),
    ...(question.round === en("tieBreakRound") && { round: t("tieBreakRound") }),
  };
}
