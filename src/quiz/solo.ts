// One person playing alone, with no clock and no rivals: in the terminal, and in practice.

import type { Lexicon } from "../judge/spelling.ts";
import { drawClue } from "./clue.ts";
import type { Settings } from "./game.ts";
import { hedgedReader, needsExact } from "./judging.ts";
import { type Prompt, promptOf } from "./prompt.ts";
import { type Question, rulesOf } from "./question.ts";

export interface SoloResult {
  /** From 0 to 1. */
  share: number;
  points: number;
  /** How far a guess is from the number. */
  off?: number;
  /** It is right only because a slip was forgiven. */
  isForgiven: boolean;
}

export interface Turn {
  prompt: Prompt;
  answer(text: string, lexicon: Lexicon): SoloResult;
}

/** The same seed gives the same clue, so a turn can be set up again when its answer comes. */
export function turnAt(
  question: Question,
  { difficulty, spelling }: Pick<Settings, "difficulty" | "spelling">,
  seed: number,
): Turn {
  const { clue: make, share } = rulesOf(question);
  const { clue, level } = drawClue(make, difficulty, seed);
  const isExact = needsExact(question, spelling, level);
  return {
    prompt: promptOf(question, clue, isExact),
    answer(text, lexicon) {
      const exactly = hedgedReader(question).read(text);
      const isSettled = isExact || share(exactly) === 1;
      const judged = isSettled ? exactly : hedgedReader(question, lexicon).read(text);
      return {
        share: share(judged),
        points: share(judged) * (question.points ?? 1),
        off: judged.off,
        isForgiven: !isSettled && share(judged) === 1,
      };
    },
  };
}
