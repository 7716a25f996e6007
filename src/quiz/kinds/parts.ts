import * as z from "zod";
import { listReader, UNKNOWN } from "../../judge/lists.ts";
import type { Clueing } from "../clue.ts";
import { makeClue, SHUFFLED } from "../clue.ts";
import { AnyQuestion, contextOf, Parts, type Rules } from "./kind.ts";

/** More would not be read on a phone. */
const MOST_PARTS_WITH_CLUES = 6;

/** A question with several answers, each of which earns its share. */
export const PartsQuestion = AnyQuestion.extend({
  kind: z.literal("parts"),
  parts: Parts,
  /** How many of the parts are asked for. */
  asked: z.number(),
});
export type PartsQuestion = z.infer<typeof PartsQuestion>;

function hasClue({ parts, asked }: PartsQuestion): boolean {
  return asked >= parts.length && asked <= MOST_PARTS_WITH_CLUES;
}

function clueOf(question: PartsQuestion, clueing: Clueing): string {
  return question.parts
    .map((answers) => makeClue(answers, clueing, contextOf(question).grammar))
    .join("  ;  ");
}

export function partsRules(question: PartsQuestion): Rules<PartsQuestion> {
  const { answers, parts, asked } = question;
  return {
    options: [],
    solution: [answers[0]],
    deal: () => question,
    clue: (clueing) => (hasClue(question) ? clueOf(question, clueing) : undefined),
    isShuffledAt: (level) => level === SHUFFLED && hasClue(question),
    reader(lexicon) {
      const named = listReader(parts, contextOf(question), lexicon);
      const known = (things: number[]): number[] => things.filter((thing) => thing !== UNKNOWN);
      return {
        read: (text) => ({ found: known(named(text).slice(0, asked)).sort((a, b) => a - b) }),
        isAnswer: (text) => known(named(text)).length > 0,
      };
    },
    share: ({ found }) => Math.min(1, found.length / asked),
  };
}
