// A slip of the thumb is the same word, and a different word never is.

import { COST, slipDistance } from "./distance.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { ROMAN_NUMERAL } from "./normalize.ts";
import { isSlipBySound } from "./sounds.ts";

/** What the judge knows of English, and of names and places in any language. Words are in lower case, without accents. */
export interface Lexicon {
  /** A real word or name. */
  knows(word: string): boolean;
  /** Spelled so in only one of British and American English. */
  isRegional(word: string): boolean;
  isGivenName(word: string): boolean;
  /** A country, a state or a continent. */
  isPlace(name: string): boolean;
}

/** Longer words allow more. So do known ones, since the lexicon also knows their neighbours. */
function allowance({ length }: string, isKnown: boolean): number {
  if (length < 4) return isKnown ? COST.swap : 0;
  if (isKnown) return length < 5 ? 8 : length < 6 ? 10 : length < 8 ? 15 : length < 10 ? 20 : 24;
  return length < 6 ? 5 : length < 8 ? 8 : length < 10 ? 9 : 16;
}

/** Only plain letters can slip: not digits, signs or numerals, nor a script the lexicon lacks. */
function canSlip(word: string): boolean {
  return /^[a-z]+$/.test(word) && !ROMAN_NUMERAL.test(word);
}

/** What is left of a word without the letters that British and American English differ on. */
function shared(word: string): string {
  return word
    .replace(/our/g, "or")
    .replace(/re(?=s?$)/, "er")
    .replace(/[ao]e/g, "e")
    .replace(/ph/g, "f")
    .replace(/ll/g, "l")
    .replace(/[zc]/g, "s")
    .replace(/ium$/, "um")
    .replace(/ey/, "ay")
    .replace(/y/g, "i")
    .replace(/(?<=og)ue|(?<=m)me$|(?<=o)u(?=l|st)|(?<=[gkx])e(?=ment|ing|able|$)/g, "");
}

/** A cheap floor for the number of edits. */
function strangersIn(attempt: string, word: string): number {
  let strangers = 0;
  for (const letter of new Set(attempt)) strangers += Number(!word.includes(letter));
  return strangers;
}

export function isSlip(
  meant: string[],
  typed: string[],
  lexicon: Lexicon,
  grammar: Grammar,
): boolean {
  const [word, attempt] = [meant.join(""), typed.join("")];
  if (word === attempt) return true;
  if (!grammar.hasDictionary) return isSlipBySound(word, attempt, grammar);
  if (
    !word ||
    !attempt ||
    Math.abs(word.length - attempt.length) > 3 ||
    !typed.every(canSlip) ||
    !meant.every(canSlip) ||
    strangersIn(attempt, word) > 2
  )
    return false;
  if (slipDistance(word, attempt) > allowance(word, meant.length === 1 && lexicon.knows(word)))
    return false;
  // The lists have some words only in their American spelling, such as sulfite.
  const isOtherSpelling =
    lexicon.isRegional(word) && lexicon.isRegional(attempt) && shared(word) === shared(attempt);
  return (
    isOtherSpelling ||
    !typed.every((part) => lexicon.knows(part) || lexicon.knows(part.replace("ph", "f")))
  );
}

export function hasOnlySlips(
  meant: string[],
  typed: string[],
  lexicon: Lexicon,
  grammar: Grammar,
): boolean {
  if (meant.length === typed.length) {
    return meant.every((word, index) =>
      isSlip([word], typed.slice(index, index + 1), lexicon, grammar),
    );
  }
  // A space was lost or added: what is left between the words that agree counts as one word.
  const [left, right] = [[...meant], [...typed]];
  while (left[0] === right[0]) for (const words of [left, right]) words.shift();
  while (left.at(-1) === right.at(-1)) for (const words of [left, right]) words.pop();
  return isSlip(left, right, lexicon, grammar);
}
