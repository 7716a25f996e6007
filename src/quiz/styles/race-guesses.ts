// In a race, which guesses take something, and what is kept of the wrong ones.

import * as z from "zod";
import { rounded, sum } from "../../base/lists.ts";
import { distanceFrom } from "../closeness.ts";
import { Attempt, type QuestionRecord } from "../game.ts";
import { type Question, rulesOf } from "../question.ts";
import { bySendingOrder, compareIds, type Sender } from "../records.ts";

export const GUESSES = 5;
/** In a larger crowd, the rest are on the table once they score. */
const MOST_GUESSERS = 100;
const MOST_REFUSED = 25;

export const RaceState = z.object({
  /** How often the clue has grown, and when the players saw that. */
  stage: z.number().optional(),
  shownAt: z.array(z.number()).optional(),
  /** A player's or a team's id, and the ids of its wrong guesses. */
  misses: z.array(z.tuple([z.string(), z.array(z.string())])).optional(),
  /** The first who guessed wrong. */
  guessers: z.array(Attempt.pick({ player: true, team: true })).optional(),
  /** The wrong guesses that came closest, for the host to review. */
  refused: z.array(Attempt).optional(),
});
type RaceState = z.infer<typeof RaceState>;

export const stateOf = ({ state }: QuestionRecord): RaceState => (state ?? {}) as RaceState;

export function withState(record: QuestionRecord, change: RaceState): QuestionRecord {
  return { ...record, state: { ...stateOf(record), ...change } };
}

/** How many things there are to take. */
export function askedOf(question: Question): number {
  return question.kind === "parts" ? question.asked : 1;
}

/** The share of each attempt that takes something: a part that nobody has named, or else the whole. */
export function sharesTaken(
  question: Question,
  attempts: Attempt[],
  shares = attempts.map(rulesOf(question).share),
): Map<Attempt, number> {
  const own = new Map(attempts.map((attempt, place) => [attempt, shares[place]]));
  // Unless one hits the number, the closest are known only at the close, and nobody was first.
  if (question.kind === "nearest" && attempts.every(({ found }) => found.length === 0))
    return new Map(attempts.flatMap((attempt) => (own.get(attempt) ? [[attempt, 1]] : [])));
  const asked = askedOf(question);
  const takenParts = new Set<number>();
  const taken = new Map<Attempt, number>();
  for (const attempt of attempts.toSorted(bySendingOrder)) {
    const named = question.kind === "parts" ? attempt.found : own.get(attempt) === 1 ? [0] : [];
    const fresh = named.filter((part) => !takenParts.has(part)).slice(0, asked - takenParts.size);
    for (const part of fresh) takenParts.add(part);
    if (fresh.length > 0) taken.set(attempt, fresh.length / asked);
  }
  return taken;
}

/** When the last of the question was taken, if it has been. */
export function wonAt(question: Question, attempts: Attempt[]): number | undefined {
  const taken = sharesTaken(question, attempts);
  return rounded(sum([...taken.values()])) === 1 ? [...taken.keys()].at(-1)?.at : undefined;
}

/** A guess counts against the team and against its sender, so that changing team gives no more. */
function spendersOf({ player, team }: Sender): string[] {
  return team ? [team, player.id] : [player.id];
}

export function guessesLeft(record: QuestionRecord, sender: Sender): number {
  const misses = new Map(stateOf(record).misses);
  return GUESSES - Math.max(...spendersOf(sender).map((id) => misses.get(id)?.length ?? 0));
}

/** The first guess with each text, since only that one could take the question. */
function closestGuesses(question: Question, guesses: Attempt[]): Attempt[] {
  const latestFirst = guesses.toSorted(bySendingOrder).reverse();
  const firsts = [...new Map(latestFirst.map((one) => [one.text.toLowerCase(), one])).values()];
  if (firsts.length <= MOST_REFUSED) return firsts;
  const distanceOf = distanceFrom(question);
  return firsts
    .map((guess) => ({ guess, distance: distanceOf(guess.text) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_REFUSED)
    .map(({ guess }) => guess);
}

function firstSenders(senders: Sender[]): Sender[] {
  const each = new Map(
    senders.map(({ player, team }) => [`${player.id} ${team}`, { player, team }]),
  );
  return [...each.values()].slice(0, MOST_GUESSERS);
}

/** Keeps the guesses that take something or are right too late. Any other is a miss. */
export function addGuesses(
  question: Question,
  record: QuestionRecord,
  guesses: Attempt[],
): QuestionRecord {
  const { share } = rulesOf(question);
  const { refused = [], guessers = [], ...state } = stateOf(record);
  const misses = new Map(state.misses);
  const attempts = [...record.attempts];
  const known = new Set(attempts.map(({ id }) => id));
  const wrong: Attempt[] = [];
  let end = wonAt(question, attempts) ?? Infinity;
  for (const guess of guesses) {
    const spent = spendersOf(guess).map((id) => misses.get(id) ?? []);
    const isOver = spent.some((ids) => compareIds(guess.id, ids[GUESSES - 1] ?? guess.id) > 0);
    if (isOver || known.has(guess.id) || spent.some((ids) => ids.includes(guess.id))) continue;
    known.add(guess.id);

    if (guess.at > end || (guess.at === end && share(guess) === 1)) {
      if (share(guess) === 1) attempts.push(guess);
    } else if (share(guess) > 0 && sharesTaken(question, [...attempts, guess]).has(guess)) {
      attempts.push(guess);
      end = wonAt(question, attempts) ?? Infinity;
    } else {
      wrong.push(guess);
      for (const id of spendersOf(guess))
        misses.set(id, [...(misses.get(id) ?? []), guess.id].sort(compareIds).slice(0, GUESSES));
    }
  }
  const taken = attempts.length > record.attempts.length ? { ...record, attempts } : record;
  if (record.status !== "open" || wrong.length === 0) return taken;
  return withState(taken, {
    misses: [...misses],
    guessers: guessers.length < MOST_GUESSERS ? firstSenders([...guessers, ...wrong]) : guessers,
    refused: closestGuesses(question, [...refused, ...wrong]),
  });
}
