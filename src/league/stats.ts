import { MARK } from "../quiz/scorecards.ts";
import { standingOf } from "../quiz/standings.ts";
import type { Night } from "./night.ts";

const TREND_NIGHTS = 5;

export interface Share {
  correct: number;
  total: number;
}

export interface Stats {
  nights: number;
  /** The nights that count in the league. Only those can be won. */
  leagueNights: number;
  wins: number;
  byDifficulty: (Share & { difficulty: number })[];
  /** The most right answers in a row, on one night. */
  bestStreak: number;
  /** Up to ten nights, oldest first. */
  latest: Share[];
  /** The latest nights against as many before them, once there are two. */
  trend?: { nights: number; now: Share; before: Share };
}

function sum(shares: Share[]): Share {
  return shares.reduce(
    (all, { correct, total }) => ({ correct: all.correct + correct, total: all.total + total }),
    { correct: 0, total: 0 },
  );
}

function longestStreak(marks: string): number {
  const streaks = marks.replaceAll(MARK.uncounted, "").split(new RegExp(`[^${MARK.right}]`));
  return Math.max(...streaks.map(({ length }) => length));
}

/** `nights` are the player's, newest first. */
export function statsOf(playerId: string, nights: Night[]): Stats {
  const results = nights.map(({ table, total, difficulty }) => {
    const { correct = 0, marks = "" } = standingOf(table, playerId) ?? {};
    return { correct, total, difficulty, marks };
  });
  const credits = nights.flatMap((night) => night.credits.filter(({ id }) => id === playerId));
  const difficulties = [...new Set(results.map(({ difficulty }) => difficulty))].sort();
  const span = Math.min(TREND_NIGHTS, Math.floor(results.length / 2));
  return {
    nights: nights.length,
    leagueNights: credits.length,
    wins: credits.filter(({ isWin }) => isWin).length,
    byDifficulty: difficulties.map((difficulty) => ({
      difficulty,
      ...sum(results.filter((result) => result.difficulty === difficulty)),
    })),
    bestStreak: results.reduce((best, { marks }) => Math.max(best, longestStreak(marks)), 0),
    latest: results.slice(0, 2 * TREND_NIGHTS).reverse(),
    trend:
      span > 0
        ? {
            nights: span,
            now: sum(results.slice(0, span)),
            before: sum(results.slice(span, 2 * span)),
          }
        : undefined,
  };
}
