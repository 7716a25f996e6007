// A number as people write it when they guess.

import { english } from "./grammars/en.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { apart, wordsOf } from "./normalize.ts";
import { withEnglishMarks } from "./readings.ts";

const NUMBER = /^(-?)\p{Sc}?(-?\d+(?:\.\d+)?)(?:\+?(\d+)\/(\d+))?(?:\/(\d+))?(\D*[23]?)$/u;
/** These may as well be a unit: `330 m`. */
const MAY_SCALE = new Map([
  ["m", 1e6],
  ["b", 1e9],
]);
const MOST_UNIT_WORDS = 3;

function numbersIn(text: string, grammar: Grammar): number[] {
  const closedUp = text.replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "");
  const bare = wordsOf(apart(closedUp.replace(/^[\s~≈]+/, ""), grammar))
    .join(" ")
    .replace(/\bhalf a\b/, "0.5")
    .replace(grammar.numberHedges ?? "", "");
  const words = bare.replace(/^(\p{Sc}) /u, "$1").split(" ");
  const read = grammar.withDigits(words);
  // In "5 second" and "1.25 million" the words are no number of their own.
  const isMisread = /\d/.test(words[0] ?? "") && read.slice(1).some((word) => /^\d/.test(word));
  const [first = "", ...unit] = isMisread ? words : read;
  const [, sign, digits, over, under, divisor = 1, suffix] = NUMBER.exec(first) ?? [];
  if (!digits || unit.length > MOST_UNIT_WORDS || unit.some((word) => /^\d/.test(word))) return [];

  const whole = Number(digits) / Number(divisor) + (over ? Number(over) / Number(under) : 0);
  const after = suffix || (unit[0] ?? "");
  const value =
    (sign ? -whole : whole) *
    (Object.hasOwn(grammar.scales, after) ? (grammar.scales[after] ?? 1) : 1);
  return [1, MAY_SCALE.get(after)]
    .flatMap((scale) => (scale ? Number((value * scale).toPrecision(15)) : []))
    .filter(Number.isFinite);
}

/** What a text may mean, if it is a number with at most a hedge and a unit. The likeliest comes first. */
export function estimatesOf(text: string, grammar = english): number[] {
  return withEnglishMarks(text, grammar)
    .map((marked) => numbersIn(marked, grammar))
    .sort(([a = 0], [b = 0]) => Math.abs(b) - Math.abs(a))
    .flat();
}

/** Whether the language leaves open if the number has thousands or a fraction. */
export function isAmbiguous(text: string, grammar: Grammar): boolean {
  const [one, other] = withEnglishMarks(text, grammar).map(
    (marked) => numbersIn(marked, grammar)[0],
  );
  return one !== undefined && other !== undefined && one !== other;
}
