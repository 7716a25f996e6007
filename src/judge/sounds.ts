// Slips in a language that has no dictionary. Any slip might make another word, so fewer are forgiven.

import { remembered } from "../base/remembered.ts";
import { type AreNear, slipDistance } from "./distance.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { ROMAN_NUMERAL, wordsOf } from "./normalize.ts";
import { phrases } from "./phrases.ts";

const SHORTEST_BY_SOUND = 5;
const LONG_WORD = 10;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** The names of countries are often a slip apart. */
export const countriesIn = remembered(({ locales }: Grammar) => {
  const names = new Intl.DisplayNames(locales, { type: "region" });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return new Set(codes.map((code) => wordsOf(names.of(code) ?? "").join("")));
});

/** Returns the function that writes a word with one spelling for each sound. */
const soundsIn = remembered(({ soundsAlike = [] }: Grammar) => {
  const swaps = soundsAlike.flatMap((entry) => {
    const [usual = "", others = ""] = entry.split(": ");
    return others.split(", ").map((other) => [other, usual] as const);
  });
  return (word: string): string =>
    swaps.reduce((sounds, [other, usual]) => sounds.replaceAll(other, usual), word);
});

const nearLettersIn = remembered(({ nearLetters = [] }: Grammar): AreNear => {
  const runs = nearLetters.join(" ");
  return (one, other) => runs.includes(one + other) || runs.includes(other + one);
});

/** A kana is a syllable, and so counts as two letters. */
function sizeOf(word: string): number {
  return word.replace(/[ーっ]/g, "").replace(/\p{sc=Hira}/gu, "..").length;
}

/** Rival answers often differ only in their last vowel: Freiburg and Freiberg, гексен and гексин. */
function differsInLastVowel(meant: string, typed: string): boolean {
  const [one, other] = [meant, typed].map((word) =>
    /^(.*)[aeiouаеиоуыя]([dlntдлнт]|rg)$/.exec(word)?.slice(1).join(),
  );
  return meant !== typed && one !== undefined && one === other;
}

/** By a word's length, up to the longest that matters. */
const ALLOWANCES = [0, 0, 0, 0, 5, 8, 8, 10, 14, 14, 17];

/** A kanji is a word of its own, and so is a numeral. */
function canSlip(word: string): boolean {
  return (
    /^\p{L}+$/u.test(word) && !/\p{sc=Han}|\p{sc=Hang}/u.test(word) && !ROMAN_NUMERAL.test(word)
  );
}

function isAnotherWord(attempt: string, grammar: Grammar): boolean {
  return (
    countriesIn(grammar).has(attempt) ||
    phrases(grammar.talk.words).has(attempt) ||
    grammar.withDigits([attempt])[0] !== attempt
  );
}

export function isSlipBySound(word: string, attempt: string, grammar: Grammar): boolean {
  if (!canSlip(word) || !canSlip(attempt) || Math.abs(word.length - attempt.length) > 3)
    return false;
  const isLong = word.length > SHORTEST_BY_SOUND;
  const areNear = isLong ? nearLettersIn(grammar) : undefined;
  const isLike = (one = "", other = ""): boolean => one === other || Boolean(areNear?.(one, other));
  const isNear = (meant: string, typed: string): boolean =>
    // Another start makes another word, and so does another end of a short one.
    meant[0] === typed[0] &&
    (word.length >= LONG_WORD || isLike(meant.at(-1), typed.at(-1))) &&
    !differsInLastVowel(meant, typed) &&
    slipDistance(meant, typed, areNear) <= (ALLOWANCES[Math.min(meant.length, LONG_WORD)] ?? 0);
  const [meant = "", typed = ""] = [word, attempt].map(
    sizeOf(word) < SHORTEST_BY_SOUND ? String : soundsIn(grammar),
  );
  return (
    (isNear(meant, typed) || (isLong && isNear(word, attempt))) && !isAnotherWord(attempt, grammar)
  );
}
