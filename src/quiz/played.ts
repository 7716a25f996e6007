// Who has played. A style may keep players in its own state, beside the attempts.

import type { Game, QuestionRecord } from "./game.ts";
import { entrantIdOf, type Sender } from "./records.ts";
import { styleOf } from "./styles/index.ts";

/** Everyone who played a question, whether their reply was kept or not. */
export function sendersOf(game: Game, record: QuestionRecord): Sender[] {
  return [...record.attempts, ...styleOf(game).alsoPlayed(record)];
}

export function isPlayed(game: Game, record: QuestionRecord): boolean {
  return record.attempts.length > 0 || styleOf(game).alsoPlayed(record).length > 0;
}

export function hasPlayedOn(game: Game, record: QuestionRecord, entrantId: string): boolean {
  return sendersOf(game, record).some((sender) => entrantIdOf(sender) === entrantId);
}

/** Whether a team, or a player on their own, has answered, guessed or been given points. */
export function hasPlayed(game: Game, entrantId: string): boolean {
  const { awards = [], records } = game;
  return (
    awards.some(({ entrant }) => entrant === entrantId) ||
    records.some((record) => hasPlayedOn(game, record, entrantId))
  );
}
