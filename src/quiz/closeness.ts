import { slipDistance } from "../judge/distance.ts";
import { wordsOf } from "../judge/normalize.ts";
import type { Question } from "./question.ts";

/** Only so much of a text is compared, which is plenty to sort by. */
const COMPARED = 40;

const lettersOf = (text: string): string => wordsOf(text).join("").slice(0, COMPARED);

/** Returns the function that rates how far a text is from the nearest answer, from 0 to 1. */
export function distanceFrom(question: Question): (text: string) => number {
  const parts = "parts" in question ? question.parts.flat() : [];
  const answers = [...question.answers, ...parts].map(lettersOf);
  return (text) => {
    const typed = lettersOf(text);
    return Math.min(
      ...answers.map((one) => slipDistance(one, typed) / Math.max(1, one.length, typed.length)),
    );
  };
}
