import type { Context } from "./exact.ts";
import { isOtherForm } from "./forms.ts";
import { apart, wordsOf } from "./normalize.ts";
import { contains, phrases } from "./phrases.ts";

const LIST_MARK = /[,;:/?、，：？–—]/;

/** Whether a question offers its answer among others, as "Which is bigger, Mars or Neptune?" does. */
export function namesCandidates(
  answers: readonly string[],
  { question, grammar }: Context,
): boolean {
  const or = phrases(grammar.or, "vs, versus");
  const [and, articles] = [phrases(grammar.and), phrases(grammar.articles)];
  const words = (text: string): string[] =>
    grammar.withDigits(wordsOf(apart(text, grammar)).filter((word) => !articles.has(word)));
  const pieces = question.split(LIST_MARK).map(words);
  const asked = pieces.flat();
  // "Lennon or McCartney" offers John Lennon, and "the Atlantic or the Pacific" the Pacific Ocean.
  const besideOr = asked.filter((_, at) => or.has(asked[at - 1]) || or.has(asked[at + 1]));
  const isListed = (key: string[]): boolean =>
    pieces.some((piece) => String(piece) === String(key)) ||
    (contains(asked, key) &&
      (or.isIn(asked) ||
        asked.some(
          (word, at) => and.has(word) && (asked[at + 1] === key[0] || asked[at - 1] === key.at(-1)),
        )));
  const isOffered = (word: string): boolean =>
    besideOr.some((other) => other === word || isOtherForm(word, other, grammar));
  return answers.map(words).some((key) => isListed(key) || key.some(isOffered));
}
