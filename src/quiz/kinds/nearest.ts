import * as z from "zod";
import { estimatesOf } from "../../judge/estimates.ts";
import { AnyQuestion, allOrNothing, contextOf, type Judged, type Rules } from "./kind.ts";

/** A question whose answer is a number, and which the closest guess wins. */
export const NearestQuestion = AnyQuestion.extend({
  kind: z.literal("nearest"),
  number: z.number(),
  /** A guess that is off by no more than this is right, whatever the others are. */
  margin: z.number().optional(),
});
export type NearestQuestion = z.infer<typeof NearestQuestion>;

function read(question: NearestQuestion, text: string): Judged {
  const { number, margin = 0 } = question;
  const gaps = estimatesOf(text, contextOf(question).grammar).map((guess) =>
    Math.abs(guess - number),
  );
  if (gaps.length === 0) return { found: [] };
  // Rounded, or 0.1 and 0.5 would not be equally close to 0.3.
  const off = Number(Math.min(...gaps).toPrecision(10));
  return { found: off <= margin ? [0] : [], off };
}

function compare(attempts: Judged[]): number[] {
  const least = attempts.reduce((best, { off = best }) => Math.min(best, off), Infinity);
  return attempts.map(({ found, off }) => Number(found.length > 0 || off === least));
}

export function nearestRules(question: NearestQuestion): Rules<NearestQuestion> {
  const isAnswer = (text: string): boolean =>
    estimatesOf(text, contextOf(question).grammar).length > 0;
  return {
    options: [],
    solution: [question.answers[0]],
    deal: () => question,
    clue: () => undefined,
    isGuessable: true,
    reader: () => ({ read: (text) => read(question, text), isAnswer }),
    isPicky: true,
    share: allOrNothing,
    compare,
  };
}
