import * as z from "zod";
import { guessesIn } from "../judge/hedges.ts";
import { choiceNamed } from "./choices.ts";
import { ChoiceQuestion, choiceRules } from "./kinds/choice.ts";
import type { Rules } from "./kinds/kind.ts";
import { contextOf } from "./kinds/kind.ts";
import { NearestQuestion, nearestRules } from "./kinds/nearest.ts";
import { OrderQuestion, orderRules } from "./kinds/order.ts";
import { PartsQuestion, partsRules } from "./kinds/parts.ts";
import { SelectQuestion, selectRules } from "./kinds/select.ts";
import { TextQuestion, textRules } from "./kinds/text.ts";

export const Question = z.discriminatedUnion("kind", [
  TextQuestion,
  ChoiceQuestion,
  PartsQuestion,
  OrderQuestion,
  SelectQuestion,
  NearestQuestion,
]);
export type Question = z.infer<typeof Question>;

export type Kind = Question["kind"];
export type QuestionOf<K extends Kind> = Extract<Question, { kind: K }>;

export const SECONDS = { min: 5, max: 300 };

const KINDS: { [K in Kind]: (question: QuestionOf<K>) => Rules<Question> } = {
  text: textRules,
  choice: choiceRules,
  parts: partsRules,
  order: orderRules,
  select: selectRules,
  nearest: nearestRules,
};

export function rulesOf<K extends Kind>(question: QuestionOf<K> & { kind: K }): Rules<Question> {
  return KINDS[question.kind](question);
}

/** The option that a typed text names, if the question has options. */
export function optionNamed(question: Question, text: string): string | undefined {
  const { options } = rulesOf(question);
  const { grammar } = contextOf(question);
  return options.length > 0
    ? guessesIn(text, grammar)
        .map((guess) => choiceNamed(options, guess, grammar))
        .find(Boolean)
    : undefined;
}

export function choicesOf(question: Question): string[] {
  return "choices" in question ? question.choices : [];
}

export function withoutTieBreaks<T extends Pick<Question, "isTieBreak">>(questions: T[]): T[] {
  return questions.filter(({ isTieBreak }) => !isTieBreak);
}

/** How many of a game's questions are sure to be asked. Tie-breaks come after them. */
export function mainCount(questions: Question[]): number {
  return questions.findLastIndex(({ isTieBreak }) => !isTieBreak) + 1;
}
