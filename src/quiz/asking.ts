// A question's record, from before its card is posted.

import { drawClue } from "./clue.ts";
import type { Game, QuestionRecord } from "./game.ts";
import { rulesOf } from "./question.ts";
import { questionAt, secondsFor } from "./records.ts";
import { styleOf } from "./styles/index.ts";

/** `stage` says how often the clue has grown. */
export function clueFor(
  game: Game,
  index: number,
  stage = 0,
): Pick<QuestionRecord, "level" | "clue"> {
  const { clue: make } = rulesOf(questionAt(game, index));
  const { level, clue } = drawClue(make, game.settings.difficulty, game.seed + 1 + index, stage);
  const isHidden = !styleOf(game).showsEmptyClue && !/[^?; ]/.test(clue ?? "");
  return { level, clue: isHidden ? undefined : clue };
}

/** The record that the question on its way to the players gets if its card appears at this time. */
export function recordIfPostedAt(game: Game, at: number): QuestionRecord | undefined {
  if (game.phase.name !== "asking") return undefined;
  const { index, clue, level, contenders } = game.phase;
  return {
    index,
    status: "open",
    clue,
    level,
    openedAt: at,
    closesAt: at + secondsFor(game, index) * 1000,
    pauses: [],
    attempts: [],
    rulings: [],
    contenders,
  };
}
