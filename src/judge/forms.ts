// Other forms of the same word: its plural, its cases, and its kanji written partly in kana.

import { remembered } from "../base/remembered.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { phrases } from "./phrases.ts";
import { countriesIn } from "./sounds.ts";

const SHORTEST_STEM = 3;
const MOST_KANA_A_KANJI = 5;
const KANA = /^[\p{sc=Hira}ー]+$/u;
const KANJI = /[\p{sc=Han}々]/u;

function isPlural(many: string, one: string, { plurals }: Grammar): boolean {
  return (
    many.length > one.length &&
    many[0] === one[0] &&
    /^\p{L}{3,}$/u.test(one) &&
    // A word in double s is no plural: a `bass` is not several `bas`.
    !many.endsWith("ss") &&
    ((many.startsWith(one) && phrases(plurals).has(many.slice(one.length))) ||
      many === one.replace(/y$/, "ies"))
  );
}

const endingsIn = remembered(({ cases = [] }: Grammar) =>
  cases.map((entry) => entry.replaceAll("-", "").split(/: |, /)),
);

function isCase(bent: string, plain: string, grammar: Grammar): boolean {
  return endingsIn(grammar).some(([ending = "", ...others]) => {
    const stem = plain.slice(0, plain.length - ending.length);
    return (
      plain.endsWith(ending) &&
      stem.length + Math.max(0, ending.length - 1) >= SHORTEST_STEM &&
      others.some((other) => bent === stem + other) &&
      !countriesIn(grammar).has(bent)
    );
  });
}

export function isOtherForm(one: string, other: string, grammar: Grammar): boolean {
  return [isPlural, isCase].some((is) => is(one, other, grammar) || is(other, one, grammar));
}

/** Whether one text becomes the other by writing some of its kanji in kana. */
function isSpelledOut(text: string, plainer: string): boolean {
  let ends = [0];
  for (const sign of text) {
    const next = ends.flatMap((at) => [
      ...(plainer.startsWith(sign, at) ? [at + sign.length] : []),
      ...Array.from(
        { length: KANJI.test(sign) ? MOST_KANA_A_KANJI : 0 },
        (_, more) => at + more + 1,
      ).filter((end) => end <= plainer.length && KANA.test(plainer.slice(at, end))),
    ]);
    ends = [...new Set(next)];
  }
  return ends.includes(plainer.length);
}

/** Whether the text lies between one of the keys and its reading, as ひな祭り does for 雛祭り and ひなまつり. */
export function mixesScripts(typed: string, keys: string[]): boolean {
  return (
    KANJI.test(typed) &&
    keys.some((reading) => KANA.test(reading) && isSpelledOut(typed, reading)) &&
    keys.some((key) => isSpelledOut(key, typed))
  );
}
