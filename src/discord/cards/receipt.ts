import { MAX_ANSWER_LENGTH } from "../../formats/limits.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { withLetter } from "../../quiz/choices.ts";
import type { Attempt, Game } from "../../quiz/game.ts";
import type { Question } from "../../quiz/question.ts";
import { optionNamed, rulesOf } from "../../quiz/question.ts";
import type { Receipt } from "../../quiz/receipts.ts";
import { questionAt, takesLastAnswer } from "../../quiz/records.ts";
import type { Box, Form } from "./card.ts";
import { form, lines } from "./card.ts";
import { bold } from "./markdown.ts";

const NOT_COUNTED = {
  late: "tooLate",
  paused: "sentInPause",
  "not-tied": "youAreNotTied",
  looked: "youHaveLooked",
  "no-answer": "noNumber",
} as const;

export function shownAnswer(question: Question, { text }: Pick<Attempt, "text">): string {
  return withLetter(rulesOf(question).options, optionNamed(question, text) ?? text);
}

export function answeredAlready(
  t: Translator,
  attempt: Attempt,
  question: Question,
  askerId: string,
): string {
  const { player } = attempt;
  const answer = bold(shownAnswer(question, attempt), 900);
  return player.id === askerId
    ? t("youAnsweredAlready", { answer })
    : t("teammateAnsweredAlready", { name: bold(player.name), answer });
}

export function receiptText(
  t: Translator,
  receipt: Receipt,
  game: Game,
  index: number,
  askerId: string,
): string {
  if (receipt.fate === "missed") return t("guessMissed", { left: receipt.left });
  if (!("attempt" in receipt)) return t(NOT_COUNTED[receipt.fate]);
  const question = questionAt(game, index);
  if (receipt.fate === "second") return answeredAlready(t, receipt.attempt, question, askerId);
  const answer = bold(shownAnswer(question, receipt.attempt), 900);
  if (receipt.fate === "replaced")
    return t("answerIsReplaced", { name: bold(receipt.attempt.player.name), answer });
  return lines(t("answerIsIn", { answer }), takesLastAnswer(game) && t("youMayChangeIt"));
}

/** Only the first of its boxes must be filled in. */
export function answerForm(
  t: Translator,
  id: string,
  title: string,
  hint: string,
  boxes = 1,
): Form {
  const boxOf = (_: unknown, place: number): Box => ({
    label: boxes > 1 ? t("yourAnswerPart", { part: place + 1 }) : t("yourAnswer"),
    hint: place === 0 ? hint : undefined,
    maxLength: MAX_ANSWER_LENGTH,
    isOptional: place > 0,
  });
  return form(id, title, Array.from({ length: boxes }, boxOf));
}
