import * as z from "zod";
import { rounded } from "../base/lists.ts";
import { Person } from "../quiz/game.ts";
import { isForgotten } from "../quiz/people.ts";
import { rank } from "../quiz/standings.ts";
import type { Credit } from "./credits.ts";

export const Total = Person.extend({ correct: z.number(), wins: z.number(), nights: z.number() });
export type Total = z.infer<typeof Total>;
export type LeagueRow = Total & { place: number };

/** The totals after a night is filed (nothing `before`), ruled on, or deleted (nothing `after`). */
export function withNightChanged(totals: Total[], before: Credit[], after: Credit[]): Total[] {
  const rows = new Map(totals.map((total) => [total.id, { ...total }]));
  for (const [credits, sign] of [
    [before, -1],
    [after, 1],
  ] as const) {
    for (const { id, name, account, correct, isWin } of credits) {
      const row = rows.get(id) ?? { id, name, account, correct: 0, wins: 0, nights: 0 };
      rows.set(id, row);
      // A ruling on an old night must not bring back an old name.
      if (before.length === 0) Object.assign(row, { name, account });
      row.correct += sign * correct;
      row.wins += sign * Number(isWin);
      row.nights += sign;
    }
  }
  return [...rows.values()].filter(({ nights }) => nights > 0);
}

/** By right answers, then wins. */
export function leagueTable(totals: Total[]): LeagueRow[] {
  return rank(
    totals
      .filter(({ id }) => !isForgotten(id))
      .map(({ id, name, account, correct, wins, nights }) => ({
        id,
        name,
        account,
        // Shares such as a third do not add up exactly, which must not part two who are level.
        correct: rounded(correct),
        wins,
        nights,
        place: 0,
      })),
    (a, b) => b.correct - a.correct || b.wins - a.wins,
  );
}
