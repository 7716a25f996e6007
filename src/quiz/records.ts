import type { Attempt, Game, Person, QuestionRecord } from "./game.ts";
import { listeningTime } from "./media.ts";
import type { Question } from "./question.ts";

export function questionAt(game: Game, index: number): Question {
  const question = game.questions[index];
  if (!question) throw new RangeError(`The game has no question at index ${index}.`);
  return question;
}

/** The records of the closed questions, then that of the open one, if any. */
export function allRecords(game: Game): QuestionRecord[] {
  return game.phase.name === "open" ? [...game.closed, game.phase.record] : game.closed;
}

export function withRecord(game: Game, index: number, record: QuestionRecord): Game {
  if (index < game.closed.length) return { ...game, closed: game.closed.with(index, record) };
  return { ...game, phase: { name: "open", record } };
}

/** The id under which an attempt counts: its team's, or else its player's. */
export function entrantIdOf({ team, player }: Attempt): string {
  return team ?? player.id;
}

export function attemptBy({ attempts }: QuestionRecord, entrantId: string): Attempt | undefined {
  return attempts.find((attempt) => entrantIdOf(attempt) === entrantId);
}

export function attemptsByEntrant({ attempts }: QuestionRecord): Map<string, Attempt> {
  return new Map(attempts.map((attempt) => [entrantIdOf(attempt), attempt]));
}

export function isAnswered({ attempts }: QuestionRecord): boolean {
  return attempts.length > 0;
}

/** In a race, a question may have had only wrong guesses, which are no attempts. */
export function isPlayed(record: QuestionRecord): boolean {
  return isAnswered(record) || record.misses !== undefined;
}

/** The clue of a question that has been asked, or is being asked. */
export function clueAt(game: Game, index: number): string | undefined {
  if (game.phase.name === "asking" && index === game.closed.length) return game.phase.clue;
  return allRecords(game)[index]?.clue;
}

interface Outcome {
  isVoid: boolean;
  /** The ids of the attempts that are accepted whole. */
  accepted: Set<string>;
  /** The parts that are accepted, by attempt. */
  parts: Map<string, number[]>;
}

/** Where the rulings on a question have left it. */
export function outcomeOf({ rulings }: QuestionRecord): Outcome {
  const outcome: Outcome = { isVoid: false, accepted: new Set(), parts: new Map() };
  for (const { verdict, attempts, part } of rulings) {
    if (verdict === "void" || verdict === "restore") outcome.isVoid = verdict === "void";
    for (const id of attempts) {
      if (part !== undefined) {
        const others = outcome.parts.get(id)?.filter((other) => other !== part) ?? [];
        outcome.parts.set(id, verdict === "accept" ? [...others, part] : others);
      } else if (verdict === "accept") outcome.accepted.add(id);
      else outcome.accepted.delete(id);
    }
  }
  return outcome;
}

/** A question cut short is revealed if anyone answered it: ending a game takes no point away. */
export function wasRevealed(record: QuestionRecord): boolean {
  return !record.isSkipped && (!record.isCutShort || isAnswered(record));
}

export function stands(record: QuestionRecord): boolean {
  return wasRevealed(record) && !outcomeOf(record).isVoid;
}

/** Whether a question adds to the scores, which a tie-break never does. */
export function isCounted(record: QuestionRecord): boolean {
  return stands(record) && !record.contenders;
}

export function countedTotal(game: Game): number {
  return game.closed.filter(isCounted).length;
}

export function secondsFor(game: Game, index: number): number {
  const question = questionAt(game, index);
  return (question.seconds ?? game.settings.seconds) + listeningTime(question, "question");
}

/** Who may answer a tie-break that has been announced or asked. */
export function contendersAt(game: Game, index: number): string[] | undefined {
  if ("contenders" in game.phase && index === game.closed.length) return game.phase.contenders;
  return allRecords(game)[index]?.contenders;
}

export function compareIds(a: string, b: string): number {
  return a.length - b.length || Number(a > b) - Number(a < b);
}

type Stamped = Pick<Attempt, "at" | "id">;

/** Orders by time, then by id as a number. */
export function bySendingOrder(a: Stamped, b: Stamped): number {
  return a.at - b.at || compareIds(a.id, b.id);
}

/** At a pub night, an answer can be changed until the close. */
export function takesLastAnswer({ settings }: Game): boolean {
  return settings.style === "pub";
}

export function hasLooked({ lookers }: Game, playerId: string): boolean {
  return lookers?.some(({ id }) => id === playerId) ?? false;
}

export function steeredBy(game: Game, { id }: Person): Game {
  return { ...game, steeredBy: [...new Set(game.steeredBy).add(id)] };
}

export function hasBegun({ closed, phase }: Game): boolean {
  return closed.length > 0 || phase.name !== "gap";
}

/** How long the question had run at this moment, from its first posting and less pauses. */
export function timeTaken({ openedAt, pauses }: QuestionRecord, at: number): number {
  return pauses.reduce(
    (taken, { from, to }) => taken - Math.max(0, Math.min(to, at) - from),
    at - openedAt,
  );
}
