// The ways to read a text as words, from as it stands to what it means.

import { sum } from "../base/lists.ts";
import { lastRemembered, remembered } from "../base/remembered.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { spaced, wordsOf } from "./normalize.ts";
import { Phrases, phrases } from "./phrases.ts";

const TYPED_AS: Record<string, string> = { "♭": "b", ä: "ae", ö: "oe", ü: "ue", å: "aa", ø: "oe" };
const NUMERAL = /^(?!l$)(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const NUMERAL_VALUES: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };
const ORDINAL = /^(\d+)(?:st|nd|rd|th|o|a|e|er|re|eme|й|я|го)$/;
const NUMBER = new RegExp(`^\\d+$|${ORDINAL.source}`);
/** As in 1-й. */
const HYPHENED_ENDING = /^(?:й|я|го)$/;
const FRACTION = /^\d+\/\d+$/;
const SYMBOL = /([♭#=∞√×]|\+(?!\d+\/))/;

export function distinct(readings: string[][]): string[][] {
  const isSame = (a: string[], b: string[]): boolean =>
    a.length === b.length && a.every((word, place) => word === b[place]);
  return readings.filter(
    (words, place) => readings.findIndex((other) => isSame(words, other)) === place,
  );
}

/** How many letters a leading article has. `A-ha` has none. */
export function articleLength(text: string, { articles, afterLetters = "" }: Grammar): number {
  if (!/[\s'’]/.test(text)) return 0;
  const [, first = ""] =
    /^[^\p{L}\p{N}]*(\p{L}+)(?:\s+|['’])[^\p{L}\p{N}]*[\p{L}\p{N}]/u.exec(text.normalize("NFKC")) ??
    [];
  const isArticle =
    phrases(articles).has(wordsOf(first)[0]) &&
    !(afterLetters && phrases(afterLetters).has(wordsOf(text)[1]));
  return isArticle ? first.length : 0;
}

/** Where the comma marks a fraction, 1.665 is over a thousand and 1,665 is under two. */
function fromDecimalComma(text: string): string {
  return (
    text
      // Thousands may be parted by spaces, and nobody writes a fraction of three noughts.
      .replace(/(?<![\d.,])[1-9]\d{0,2}(?:(?:\s\d{3})+|,000)(?!\d|,\d{3})/g, (number) =>
        number.replace(/\D/g, ""),
      )
      .replace(/(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3}(?:,\d+)?|,\d{3})(?![.,]?\d)/g, (number) =>
        number.replace(".", "").replace(",", "."),
      )
  );
}

/** The text with English marks in its numbers. There are two if the language leaves open what 8,848 means. */
export function withEnglishMarks(text: string, { decimalMarks, groupsBySpace }: Grammar): string[] {
  const ways = decimalMarks.map((mark) => (mark === "," ? fromDecimalComma(text) : text));
  return [...new Set(groupsBySpace && /\d\.\d/.test(text) ? [...ways, text] : ways)];
}

function readingsOfMarked(text: string, grammar: Grammar): string[][] {
  const words = wordsOf(text).map((word) =>
    word === "and" && text.includes("&") ? (wordsOf(grammar.and)[0] ?? word) : word,
  );
  if (words.length === 0) return [];
  const hasArticle = articleLength(text, grammar) > 0;
  // Without its article, `a third` would be 3.
  const fraction = [
    grammar.withDigits(words),
    hasArticle ? withUsualWords(words, grammar) : [],
  ].find((list) => FRACTION.test(list.join(" ")));
  if (fraction) return [fraction, words];
  const bare = hasArticle ? wordsOf(text.replace(/^[^\p{L}\p{N}]*\p{L}+/u, "")) : [];
  const lists = bare.length === 0 ? [words] : [bare, words];
  if (grammar.isUnspaced) lists.push(wordsOf(spaced(text)));
  return lists.flatMap((list) => [grammar.withDigits(list), list]);
}

/** A text's words: with or without its article, and with numbers as digits or not. */
export const readingsOf = lastRemembered((text: string, grammar: Grammar): string[][] =>
  distinct(withEnglishMarks(text, grammar).flatMap((marked) => readingsOfMarked(marked, grammar))),
);

function valueOfNumeral(numeral: string): number {
  const values = [...numeral].map((letter) => NUMERAL_VALUES[letter] ?? 0);
  return sum(values.map((value, place) => (value < (values[place + 1] ?? 0) ? -value : value)));
}

/** `Henry VIII`, `Henry the eighth` and `Henry 8th` all end in 8. A numeral that stands first is a word. */
function withPlainNumbers(words: string[], { articles }: Grammar): string[] {
  const isIdle = (word: string, place: number): boolean =>
    (phrases(articles).has(word) && place > 0 && NUMBER.test(words[place + 1] ?? "")) ||
    (HYPHENED_ENDING.test(word) && /^\d+$/.test(words[place - 1] ?? ""));
  return words
    .filter((word, place) => !isIdle(word, place))
    .map((word, place) =>
      place > 0 && NUMERAL.test(word) ? String(valueOfNumeral(word)) : word.replace(ORDINAL, "$1"),
    );
}

const synonymsOf = remembered(({ synonyms }: Grammar) => {
  const pairs = synonyms.flatMap((entry) => {
    const [usual = "", others = ""] = entry.split(": ");
    return others
      .split(", ")
      .map((other): [string, string[]] => [wordsOf(other).join(" "), wordsOf(usual)]);
  });
  return { usual: new Map(pairs), others: new Phrases(pairs.map(([other]) => other).join()) };
});

export function withUsualWords(words: string[], grammar: Grammar): string[] {
  const { usual, others } = synonymsOf(grammar);
  const result: string[] = [];
  for (let at = 0; at < words.length; ) {
    const phrase = words.slice(at, at + (others.lengthAt(words, at) || 1));
    result.push(...(usual.get(phrase.join(" ")) ?? phrase));
    at += phrase.length;
  }
  return result;
}

/** A text's words with each number, symbol and abbreviation written in one way. */
export const meaningsOf = lastRemembered((text: string, grammar: Grammar): string[][] => {
  const typable = /[^ -~]/.test(text)
    ? text.normalize("NFC").replace(/[äöüåø♭]/gi, (sign) => TYPED_AS[sign.toLowerCase()] ?? sign)
    : text;
  const joined = text.replace(/(?<=\p{L}{2}) ?\+ ?(?=\p{L}{2})/gu, " & ");
  return [...new Set([text, typable, joined])]
    .flatMap((way) => readingsOf(way, grammar))
    .map((words) =>
      words.some((word) => SYMBOL.test(word))
        ? words.flatMap((word) => word.split(SYMBOL).filter(Boolean))
        : words,
    )
    .map((words) => withUsualWords(withPlainNumbers(words, grammar), grammar));
});
