// In a race, players guess freely, the first right answer takes the question, and the clue grows as the points fall.
import { rounded, sum } from "../base/lists.ts";
import { distanceFrom } from "./closeness.ts";
import type { Attempt, Game, QuestionRecord } from "./game.ts";
import { type Question, rulesOf } from "./question.ts";
import { bySendingOrder, compareIds, entrantIdOf, questionAt } from "./records.ts";

export const GUESSES = 5;
/** The clue grows twice, so a question has this many stages, and its first is worth as many points. */
export const STAGES = 3;

/** In a larger crowd, the rest are on the table once they score. */
const MOST_GUESSERS = 100;
const MOST_REFUSED = 25;

export function isRace({ settings }: Game): boolean {
  return settings.style === "race";
}

export function guessesFreely(game: Game, index: number): boolean {
  return isRace(game) && !rulesOf(questionAt(game, index)).isGuessable;
}

/** What a right answer earns for each of the question's own points. They fall once the players have been told. */
export function racePoints({ growth }: QuestionRecord, at: number): number {
  return STAGES - (growth?.shownAt.filter((shown) => shown <= at).length ?? 0);
}

/** How many things there are to take. */
export function askedOf(question: Question): number {
  return question.kind === "parts" ? question.asked : 1;
}

/** The share of each attempt that takes something: a part that nobody has named, or else the whole. */
export function claimsOf(
  question: Question,
  attempts: Attempt[],
  shares = attempts.map(rulesOf(question).share),
): Map<Attempt, number> {
  const own = new Map(attempts.map((attempt, place) => [attempt, shares[place]]));
  // Unless one hits the number, the closest are known only at the close, and nobody was first.
  if (question.kind === "nearest" && attempts.every(({ found }) => found.length === 0))
    return new Map(attempts.flatMap((attempt) => (own.get(attempt) ? [[attempt, 1]] : [])));
  const asked = askedOf(question);
  const taken = new Set<number>();
  const claims = new Map<Attempt, number>();
  for (const attempt of attempts.toSorted(bySendingOrder)) {
    const named = question.kind === "parts" ? attempt.found : own.get(attempt) === 1 ? [0] : [];
    const fresh = named.filter((part) => !taken.has(part)).slice(0, asked - taken.size);
    for (const part of fresh) taken.add(part);
    if (fresh.length > 0) claims.set(attempt, fresh.length / asked);
  }
  return claims;
}

/** When the last of the question was taken, if it has been. */
export function wonAt(question: Question, attempts: Attempt[]): number | undefined {
  const claims = claimsOf(question, attempts);
  return rounded(sum([...claims.values()])) === 1 ? [...claims.keys()].at(-1)?.at : undefined;
}

/** Of the answers after the winner's, only the right ones are kept, to be named. */
export function withoutLateWrongAnswers(question: Question, attempts: Attempt[]): Attempt[] {
  const end = wonAt(question, attempts) ?? Infinity;
  const { share } = rulesOf(question);
  return attempts.filter((attempt) => attempt.at <= end || share(attempt) === 1);
}

/** A guess counts against the team and against its sender, so that changing team gives no more. */
function spendersOf({ player, team }: Pick<Attempt, "player" | "team">): string[] {
  return team ? [team, player.id] : [player.id];
}

export function guessesLeft(record: QuestionRecord, by: Pick<Attempt, "player" | "team">): number {
  const misses = new Map(record.misses);
  return GUESSES - Math.max(...spendersOf(by).map((id) => misses.get(id)?.length ?? 0));
}

/** A closed question need remember only who has no guess left, in case their later ones are read back. */
export function withoutSpareMisses(record: QuestionRecord): QuestionRecord {
  return record.misses
    ? { ...record, misses: record.misses.filter(([, ids]) => ids.length === GUESSES) }
    : record;
}

export function withoutRefusedGuesses(record: QuestionRecord): QuestionRecord {
  return record.refused ? { ...record, refused: undefined } : record;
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

/** Keeps the guesses that take something or are right too late. Any other is a miss. `guesses` are in order. */
export function addGuesses(
  question: Question,
  record: QuestionRecord,
  guesses: Attempt[],
  isClosed: boolean,
): QuestionRecord {
  const { share } = rulesOf(question);
  const misses = new Map(record.misses);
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
    } else if (share(guess) > 0 && claimsOf(question, [...attempts, guess]).has(guess)) {
      attempts.push(guess);
      end = wonAt(question, attempts) ?? Infinity;
    } else {
      wrong.push(guess);
      for (const id of spendersOf(guess))
        misses.set(id, [...(misses.get(id) ?? []), guess.id].sort(compareIds).slice(0, GUESSES));
    }
  }
  const taken = attempts.length > record.attempts.length ? { ...record, attempts } : record;
  if (isClosed || wrong.length === 0) return taken;
  const refused = closestGuesses(question, [...(record.refused ?? []), ...wrong]);
  return { ...taken, misses: [...misses], refused };
}

export function withGuessersNoted(game: Game, guesses: Attempt[]): Game {
  const { phase, closed, guessers = [] } = game;
  if (phase.name !== "open" || !phase.record.misses || guessers.length === MOST_GUESSERS)
    return game;
  const misses = new Map(phase.record.misses);
  const all = [...guessers];
  for (const guess of guesses) {
    const { player, team } = guess;
    const isNew =
      all.length < MOST_GUESSERS &&
      misses.get(entrantIdOf(guess))?.includes(guess.id) &&
      !all.some((one) => one.player.id === player.id && one.team === team);
    if (isNew) all.push({ player, team, index: closed.length });
  }
  return all.length === guessers.length ? game : { ...game, guessers: all };
}
