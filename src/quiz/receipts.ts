import type { Attempt, Game, Reply } from "./game.ts";
import { hedgedReader } from "./judging.ts";
import { wasPaused } from "./pace.ts";
import { rulesOf } from "./question.ts";
import { guessesFreely, guessesLeft } from "./race.ts";
import {
  allRecords,
  attemptBy,
  contendersAt,
  hasLooked,
  questionAt,
  takesLastAnswer,
} from "./records.ts";
import { entrantIdFor, teamFinder } from "./teams.ts";
import { closingTime } from "./timing.ts";

/** The attempt that counts for a player on a question: their own, or that of the team that they had then. */
export function attemptFor(game: Game, index: number, playerId: string): Attempt | undefined {
  const record = allRecords(game)[index];
  const at = index < game.closed.length ? (record?.closesAt ?? 0) : Infinity;
  const own = record?.attempts.find(({ player }) => player.id === playerId);
  return own ?? (record && attemptBy(record, teamFinder(game)(playerId, at) ?? playerId));
}

/** What became of a private answer, once the game has taken it. */
export type Receipt =
  | { fate: "taken" | "second" | "replaced"; attempt: Attempt }
  | { fate: "missed"; left: number }
  | { fate: "late" | "paused" | "not-tied" | "no-answer" | "looked" };

export function receiptFor(game: Game, { id, at, player, text, index = -1 }: Reply): Receipt {
  const record = allRecords(game)[index];
  const own = record?.attempts.find((attempt) => attempt.id === id);
  if (own) return { fate: "taken", attempt: own };
  if (hasLooked(game, player.id)) return { fate: "looked" };
  const attempt = attemptFor(game, index, player.id);
  if (attempt && !mayAnswerAgain(game, index)) return { fate: "second", attempt };
  if (attempt && takesLastAnswer(game) && attempt.at >= at) return { fate: "replaced", attempt };
  if (contendersAt(game, index)?.includes(entrantIdFor(game, player.id)) === false)
    return { fate: "not-tied" };
  if (!record || index !== game.closed.length) return { fate: "late" };
  if (wasPaused(game, record, at)) return { fate: "paused" };
  if (at > closingTime(game, record)) return { fate: "late" };
  if (guessesFreely(game, index)) {
    const team = teamFinder(game)(player.id, at);
    return { fate: "missed", left: guessesLeft(record, { player, team }) };
  }
  const question = questionAt(game, index);
  return {
    fate:
      rulesOf(question).isPicky && !hedgedReader(question).isAnswer(text) ? "no-answer" : "late",
  };
}

export function mayAnswerAgain(game: Game, index: number): boolean {
  return takesLastAnswer(game) || guessesFreely(game, index);
}
