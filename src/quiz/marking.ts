import type { Attempt, Game } from "./game.ts";
import { type Question, rulesOf } from "./question.ts";
import { askedOf, claimsOf, isRace } from "./race.ts";
import { allRecords, outcomeOf, questionAt } from "./records.ts";

export interface Marked {
  attempt: Attempt;
  /** From 0 to 1, by the question's own rules. */
  judged: number;
  /** The same, after the host's rulings. */
  share: number;
  /** The parts that it names, after the rulings on parts. */
  found: number[];
  /** It is right, but in a race another was there first. */
  isBeaten?: boolean;
}

/** In a race, an answer that the host has accepted takes what it would have taken at its time. */
function firstComeFirstServed(question: Question, marked: Marked[]): Marked[] {
  const everyPart = question.kind === "parts" ? [...question.parts.keys()] : [];
  const ruled = marked.map(({ attempt, found, share }) => ({
    ...attempt,
    found: share === 1 ? [...new Set([...found, ...everyPart])].slice(0, askedOf(question)) : found,
  }));
  const claims = claimsOf(
    question,
    ruled,
    marked.map(({ share }) => share),
  );
  const shares = ruled.map((attempt) => claims.get(attempt) ?? 0);
  return marked.map((one, place) => ({
    ...one,
    share: shares[place] ?? 0,
    isBeaten: one.share === 1 && shares[place] === 0,
  }));
}

/** Marks all the attempts on a question. Only a host who has looked may see those of an open one. */
export function markedAttempts(game: Game, index: number): Marked[] {
  const record = allRecords(game)[index];
  if (!record) return [];
  const { accepted, parts } = outcomeOf(record);
  const question = questionAt(game, index);
  const { share, compare } = rulesOf(question);
  const shares = compare && !game.isSolo ? compare(record.attempts) : record.attempts.map(share);
  const marked = record.attempts.map((attempt, place) => {
    const judged = shares[place] ?? 0;
    const granted = parts.get(attempt.id);
    const found = granted ? [...new Set([...attempt.found, ...granted])] : attempt.found;
    const ruled = accepted.has(attempt.id) ? 1 : granted ? share({ found }) : judged;
    return { attempt, judged, share: ruled, found };
  });
  return isRace(game) ? firstComeFirstServed(question, marked) : marked;
}
