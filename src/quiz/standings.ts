import * as z from "zod";
import { rounded, sum } from "../base/lists.ts";
import type { Translator } from "../locales/catalogues.ts";
import { type Game, Person, type Team } from "./game.ts";
import { personIn } from "./people.ts";
import { contendersAt, hasLooked, wasRevealed } from "./records.ts";
import { MARK, scoresOf, standingAwards } from "./tally.ts";
import { membersOf, teamById, teamFinder } from "./teams.ts";
import { dropOuts } from "./tie-break.ts";

export const Standing = Person.extend({
  /** Present for a team. */
  members: z.array(Person).optional(),
  /** The player, or someone in the team, had seen the answers. */
  hasKey: z.boolean().optional(),
  /** Equal points share a place, unless a tie-break has parted them. */
  place: z.number(),
  /** The answers that were wholly right. */
  correct: z.number(),
  points: z.number(),
  marks: z.string(),
  /** For each question, from 0 to 1. */
  shares: z.array(z.number()),
});
export type Standing = z.infer<typeof Standing>;

/** Sorts best first and numbers the places, in place. Rows that compare as equal share one. */
export function rank<T extends { place: number }>(rows: T[], compare: (a: T, b: T) => number): T[] {
  rows.sort(compare).forEach((row, index) => {
    const above = rows[index - 1];
    row.place = above && compare(above, row) === 0 ? above.place : index + 1;
  });
  return rows;
}

/** Teams stand on the table as they were at the last close, so no joining or leaving changes one that was shown. */
function tableMoment({ closed }: Game): number {
  return closed.findLast(wasRevealed)?.closesAt ?? Infinity;
}

function playedWithKey(game: Game, { members }: Team): boolean {
  return members.some(
    ({ hasKey, from, to = Infinity }) =>
      hasKey && game.closed.some(({ openedAt, closesAt }) => from <= closesAt && openedAt < to),
  );
}

/** Whoever played alone before joining a team stands with the team, unless their own score is the higher. */
function withoutJoined(game: Game, rows: Standing[]): Standing[] {
  const [teamAt, at] = [teamFinder(game), tableMoment(game)];
  const teamPoints = new Map(rows.flatMap((row) => (row.members ? [[row.id, row.points]] : [])));
  return rows.filter(
    ({ id, points }) => points > (teamPoints.get(teamAt(id, at) ?? "") ?? -Infinity),
  );
}

/** The table over the closed questions. The open one gives nothing away. */
export function standings(game: Game): Standing[] {
  const bonuses = new Map<string, number>();
  for (const { entrant, points } of standingAwards(game))
    bonuses.set(entrant, (bonuses.get(entrant) ?? 0) + points);
  const scores = [...scoresOf(game)].filter(([id]) => !hasLooked(game, id));
  const rows = scores.map(([id, { player, marks, shares, points }]): Standing => {
    const team = teamById(game, id);
    const hasKey = team ? playedWithKey(game, team) : game.suppliers.includes(id);
    const row = {
      id,
      name: (team ?? player)?.name ?? "",
      place: 0,
      correct: shares.filter((share) => share === 1).length,
      points: rounded(sum(points) + (bonuses.get(id) ?? 0)),
      marks: marks.join(""),
      shares,
      ...(hasKey && { hasKey }),
    };
    return team
      ? { ...row, members: membersOf(team, tableMoment(game)).map(personIn) }
      : { ...row, ...player };
  });
  const table = withoutJoined(game, rows);
  const best = table.reduce((most, { points }) => Math.max(most, points), -Infinity);
  const out = dropOuts(
    game,
    table.flatMap(({ id, points }) => (points === best ? id : [])),
  );
  return rank(table, (a, b) => b.points - a.points || (out.get(a.id) ?? 0) - (out.get(b.id) ?? 0));
}

/** The ids of those who share first place, if the next question is a tie-break. One that has been announced is played. */
export function nextContenders(game: Game): string[] | undefined {
  const index = game.closed.length;
  if (!game.questions[index]?.isTieBreak) return undefined;
  const tied = standings(game).flatMap(({ id, place }) => (place === 1 ? id : []));
  return tied.length > 1 ? tied : (contendersAt(game, index) ?? tied);
}

/** A tie-break is asked only while first place is shared. */
export function hasNextQuestion(game: Game): boolean {
  return game.closed.length < game.questions.length && (nextContenders(game)?.length ?? 2) > 1;
}

export interface Racer extends Pick<Standing, "id" | "name" | "account" | "place"> {
  /** Points so far, after each closed question. */
  totals: number[];
}

export function raceOf(game: Game, rows: Standing[]): Racer[] {
  const scores = scoresOf(game);
  return rows.map(({ id, name, account, place }) => {
    const points = scores.get(id)?.points ?? [];
    const awards = standingAwards(game).filter(({ entrant }) => entrant === id);
    const given = (index: number): number =>
      sum(awards.flatMap((award) => (award.after <= index + 1 ? award.points : [])));
    return {
      id,
      name,
      account,
      place,
      totals: points.map((_, index) => sum(points.slice(0, index + 1)) + given(index)),
    };
  });
}

export function standingOf(table: Standing[], playerId: string): Standing | undefined {
  return table.find(
    ({ id, members }) => id === playerId || members?.some((member) => member.id === playerId),
  );
}

/** The indexes of the questions that a player got wrong or did not answer. */
export function missedIndexes(marks: string): number[] {
  return [...marks].flatMap((mark, index) =>
    mark === MARK.wrong || mark === MARK.unanswered ? [index] : [],
  );
}

function verdict(t: Translator, correct: number, total: number): string {
  if (correct === 0) return t("tryAgain");
  if (correct === total) return t("perfect");
  return correct * 3 >= total * 2 ? t("great") : t("good");
}

export function closingLine(t: Translator, correct: number, total: number): string {
  return t("outOf", { correct, total, verdict: verdict(t, correct, total) });
}
