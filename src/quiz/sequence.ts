// Which question comes next, and what the host's Next would do.

import type { Game } from "./game.ts";
import { doneRecords } from "./records.ts";
import { announcedRounds } from "./rounds.ts";
import { standings } from "./standings.ts";
import { styleOf } from "./styles/index.ts";

export interface Upcoming {
  index: number;
  /** For a tie-break, the ids of those who share first place. */
  contenders?: string[];
}

/** A tie-break is asked only while first place is shared, or once it has been announced. */
export function upcoming(game: Game): Upcoming | undefined {
  const index = styleOf(game).nextQuestion(game);
  if (index === undefined) return undefined;
  if (!game.questions[index]?.isTieBreak) return { index };
  const tied = standings(game).flatMap(({ id, place }) => (place === 1 ? id : []));
  const contenders = tied.length > 1 ? tied : "contenders" in game.phase && game.phase.contenders;
  return contenders ? { index, contenders } : undefined;
}

/** Whether the host calls for the first question, each banner and the podium too. */
export function callsEverything(game: Game): boolean {
  return game.settings.pace === "host" && styleOf(game).hostCallsEverything;
}

export function isBannerDue({ phase, questions }: Game, { index }: Upcoming): boolean {
  const isNewRound = index === 0 || questions[index]?.round !== questions[index - 1]?.round;
  const isShown = phase.name === "gap" && phase.hasBanner;
  return isNewRound && !isShown && announcedRounds(questions).has(index);
}

export type NextDeed = "reveal" | "banner" | "ask" | "podium";

export function nextDeed(game: Game): NextDeed {
  if (game.phase.name === "open" || game.phase.name === "asking") return "reveal";
  const next = upcoming(game);
  if (!next) return "podium";
  return callsEverything(game) && isBannerDue(game, next) ? "banner" : "ask";
}

/** Names the game's moment, so that a Next that was meant for another does nothing. */
export function momentOf(game: Game): string {
  return `${nextDeed(game)}-${doneRecords(game).length}`;
}
