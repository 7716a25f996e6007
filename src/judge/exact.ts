// `exact` takes the same answer, however it is written.
import { once } from "../base/remembered.ts";
import { datesOf } from "./dates.ts";
import { english } from "./grammars/en.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { wordsOf } from "./normalize.ts";
import { contains, phrases } from "./phrases.ts";
import { isSameQuantity, quantityOf, unitsIn } from "./quantities.ts";
import { meaningsOf, readingsOf } from "./readings.ts";

export type Judge = (typed: string) => boolean;

/** What an answer is judged in the light of. */
export interface Context {
  grammar: Grammar;
  question: string;
}

export const NO_CONTEXT: Context = { grammar: english, question: "" };

/** Spacing does not count, but a comma keeps numbers apart: `2, 3` is `2 3` and not `23`. */
function spellingsOf(text: string, read: (text: string) => string[][]): string[] {
  const closedUp = /\d, +\d/.test(text) ? [] : read(text).map((words) => words.join(""));
  if (!/\d\W+\d/.test(text)) return closedUp;
  const listed = read(text.replace(/(?<=\d),(?!\d{3}\b)/g, ", "));
  return [...closedUp, ...listed.map((words) => words.join(" ").replace(/(?<!\d) | (?!\d)/g, ""))];
}

function judgeBy(answers: readonly string[], read: (text: string) => string[][]): Judge {
  const accepted = new Set(answers.flatMap((answer) => spellingsOf(answer, read)));
  return (typed) => spellingsOf(typed, read).some((spelling) => accepted.has(spelling));
}

/** Accepts the answers in the same words, ignoring case, accents, spacing and a leading article. */
export function sameWords(answers: readonly string[], grammar = english): Judge {
  return judgeBy(answers, (text) => readingsOf(text, grammar));
}

function sameMeaning(answers: readonly string[], { grammar, question }: Context): Judge {
  const isSpelledSo = judgeBy(answers, (text) => meaningsOf(text, grammar));
  const keys = answers.flatMap((answer) => meaningsOf(answer, grammar));
  const quantities = keys.flatMap((words) => quantityOf(words, grammar) ?? []);
  // A key that may be either of two dates stands for neither.
  const dates = keys
    .map((words) => datesOf(words, grammar))
    .filter(({ length }) => length === 1)
    .flat();
  const askedUnits = (): string[] => unitsIn(wordsOf(question), grammar);
  const isQuantity = (words: string[]): boolean => {
    const typed = quantities.length > 0 && quantityOf(words, grammar);
    return typed ? quantities.some((key) => isSameQuantity(key, typed, askedUnits)) : false;
  };
  const isDate = (words: string[]): boolean =>
    dates.some((key) =>
      datesOf(words, grammar).some(
        ({ day, month, year }) => day === key.day && month === key.month && year === key.year,
      ),
    );
  return (typed) =>
    isSpelledSo(typed) ||
    (quantities.length + dates.length > 0 &&
      meaningsOf(typed, grammar).some((words) => isQuantity(words) || isDate(words)));
}

/** What the question itself says is no answer to it, as "1/2" is not to "Write 1/2 as a decimal". Unless it offers a choice. */
export function isEcho(typed: string, { grammar, question }: Context): boolean {
  const asked = wordsOf(question);
  return contains(asked, wordsOf(typed)) && !phrases(grammar.or).isIn(asked);
}

export function exactJudge(answers: readonly string[], context = NO_CONTEXT): Judge {
  const hasSameWords = sameWords(answers, context.grammar);
  const meaningJudge = once(() => sameMeaning(answers, context));
  const isOne: Judge = (typed) =>
    hasSameWords(typed) || (meaningJudge()(typed) && !isEcho(typed, context));
  // `Persia (Iran)` gives two of the answers at once.
  const areTwo: Judge = (typed) =>
    answers.length > 1 && (/^([^(/,]+)[(/,]([^(/,]+)$/.exec(typed)?.slice(1).every(isOne) ?? false);
  return (typed) => isOne(typed) || areTwo(typed);
}
