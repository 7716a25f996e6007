import { rounded } from "../base/lists.ts";
import type { Award, Game, Person, QuestionRecord } from "./game.ts";
import { markedAttempts } from "./marking.ts";
import { isRace, racePoints, STAGES } from "./race.ts";
import {
  allRecords,
  entrantIdOf,
  isCounted,
  questionAt,
  secondsFor,
  timeTaken,
  wasRevealed,
} from "./records.ts";

/** What became of one question for one player. A string of these is a player's night. */
export const MARK = {
  right: "Y",
  wrong: "N",
  /** Right, but too late to take a race's question. */
  beaten: "L",
  unanswered: "-",
  uncounted: ".",
} as const;

/** One entrant's night so far. Each list has an item for each closed question. */
export interface Score {
  /** Who last answered, with the name that they had then. */
  player?: Person;
  marks: string[];
  shares: number[];
  points: number[];
}

/** What a wholly right answer earns. With speed scoring, from 1,000 points down to 500 over the question's time. */
export function worthAt(game: Game, index: number, record: QuestionRecord, at: number): number {
  const worth = game.questions[index]?.points ?? 1;
  if (game.settings.scoring === "simple")
    return isRace(game) ? worth * racePoints(record, at) : worth;
  const spent = Math.min(1, timeTaken(record, at) / (secondsFor(game, index) * 1000));
  return worth * Math.round(1000 - 500 * spent);
}

export function standingAwards({ awards = [] }: Game): Award[] {
  return awards.filter(({ isTakenBack }) => !isTakenBack);
}

/** A race's wrong guessers come on the table with the next reveal. */
export function closedGuessers({ guessers = [], closed }: Game): NonNullable<Game["guessers"]> {
  const last = closed.findLastIndex(wasRevealed);
  return guessers.filter(({ index }) => index <= last);
}

/** The scores over the closed questions, by the id of each player or team that has answered, guessed or been given points. */
export function scoresOf(game: Game): Map<string, Score> {
  const blanks = game.closed.map((record) =>
    isCounted(record) ? MARK.unanswered : MARK.uncounted,
  );
  const zeros = blanks.map(() => 0);
  const scores = new Map<string, Score>();
  const scoreOf = (id: string): Score => {
    const score = scores.get(id) ?? { marks: [...blanks], shares: [...zeros], points: [...zeros] };
    scores.set(id, score);
    return score;
  };
  for (const [index, record] of game.closed.entries()) {
    for (const { attempt, share, isBeaten } of markedAttempts(game, index)) {
      const score = scoreOf(entrantIdOf(attempt));
      score.player = attempt.player;
      if (blanks[index] === MARK.uncounted) continue;
      // In a race, a player may take a question's parts one by one.
      const total = (score.shares[index] ?? 0) + share;
      score.shares[index] = rounded(total) === 1 ? 1 : total;
      const wasRight = isBeaten || score.marks[index] === MARK.beaten;
      score.marks[index] =
        score.shares[index] === 1 ? MARK.right : wasRight ? MARK.beaten : MARK.wrong;
      score.points[index] =
        (score.points[index] ?? 0) + share * worthAt(game, index, record, attempt.at);
    }
  }
  for (const { entrant, player } of standingAwards(game)) scoreOf(entrant).player ??= player;
  for (const { player, team = player.id } of closedGuessers(game)) scoreOf(team).player ??= player;
  return scores;
}

/** What a race's question is worth at the stage that its clue has reached. Nothing for a tie-break, or if speed sets the points. */
export function worthNow(game: Game, index: number): number | undefined {
  const { points = 1, isTieBreak } = questionAt(game, index);
  if (isTieBreak || game.settings.scoring === "speed") return undefined;
  return points * (isRace(game) ? STAGES - (allRecords(game)[index]?.growth?.stage ?? 0) : 1);
}
