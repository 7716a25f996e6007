import type { Game, QuestionRecord } from "./game.ts";
import { listeningTime } from "./media.ts";
import { isRace, STAGES, wonAt } from "./race.ts";
import {
  attemptsByEntrant,
  entrantIdOf,
  isAnswered,
  questionAt,
  secondsFor,
  takesLastAnswer,
} from "./records.ts";
import { hasNextQuestion } from "./standings.ts";

/** How long a reveal waits for replies that were sent in time but are still on their way. */
export const GRACE = 800;
const LAST_CALL = 3000;
const DRUMROLL = 3000;
const RECENT_QUESTIONS = 3;
export const WAITING_HOURS = 2;

/** Those whom a question waits for: the tied, or else whoever has answered lately. */
function awaitedBy(game: Game, { contenders, attempts }: QuestionRecord): string[] {
  if (contenders) return contenders;
  const previous = game.closed.at(-1);
  if (!previous || !isAnswered(previous) || attempts.length < previous.attempts.length) return [];
  return game.closed.slice(-RECENT_QUESTIONS).flatMap((recent) => recent.attempts.map(entrantIdOf));
}

/** When the last of those awaited answered, or undefined while one of them has not. */
function everyoneAnsweredAt(game: Game, record: QuestionRecord): number | undefined {
  const awaited = awaitedBy(game, record);
  if (awaited.length === 0) return undefined;
  const answered = attemptsByEntrant(record);
  let latest = record.pauses.at(-1)?.to ?? record.openedAt;
  for (const id of awaited) {
    const attempt = answered.get(id);
    if (!attempt) return undefined;
    latest = Math.max(latest, attempt.at);
  }
  return latest;
}

/** When the open question closes: at its deadline, or early once everyone has answered or a race is won. */
export function closingTime(game: Game, record: QuestionRecord): number {
  const index = game.closed.length;
  if (isRace(game))
    return Math.min(record.closesAt, wonAt(questionAt(game, index), record.attempts) ?? Infinity);
  if (takesLastAnswer(game) || record.isCalled) return record.closesAt;
  const answeredAt = everyoneAnsweredAt(game, record);
  if (answeredAt === undefined) return record.closesAt;
  return Math.min(record.closesAt, Math.max(answeredAt + LAST_CALL, endOfThird(game, record, 1)));
}

/** Counted back from the deadline, so that time given afresh has its thirds too. */
function endOfThird(game: Game, { closesAt }: QuestionRecord, third: number): number {
  const index = game.closed.length;
  const thinking = secondsFor(game, index) - listeningTime(questionAt(game, index), "question");
  return closesAt - Math.floor((thinking * 1000 * (3 - third)) / 3);
}

/** When a race's open question has its next stage, if it lasts till then. */
export function growthTime(game: Game, record: QuestionRecord): number | undefined {
  const stage = (record.growth?.stage ?? 0) + 1;
  if (
    !isRace(game) ||
    stage === STAGES ||
    closingTime(game, record) < record.closesAt ||
    record.isCalled
  )
    return undefined;
  return endOfThird(game, record, stage);
}

/** At a pub night the host also calls for the first question, each banner and the podium. */
export function callsEverything({ settings }: Game): boolean {
  return settings.style === "pub" && settings.pace === "host";
}

export function waitsForHost(game: Game): boolean {
  const { settings, phase, closed } = game;
  if (phase.name === "open") return Boolean(phase.record.isHeld && !phase.record.isCalled);
  if (settings.pace !== "host" || phase.name !== "gap") return false;
  return callsEverything(game) || (closed.length > 0 && hasNextQuestion(game));
}

/** Nobody but its host has played, and nothing will happen until the host acts. */
export function waitsToBegin(game: Game): boolean {
  const { closed, phase, host, guessers = [], pausedAt } = game;
  const played = [...guessers, ...closed.flatMap(({ attempts }) => attempts)];
  return (
    phase.name === "gap" &&
    (waitsForHost(game) || pausedAt !== null) &&
    played.every(({ player }) => player.id === host.id)
  );
}

/** When the game next needs a tick, or undefined while it waits for something else. */
export function dueAt(game: Game): number | undefined {
  const { phase, pausedAt } = game;
  if (phase.name === "over") return undefined;
  const patience = WAITING_HOURS * 3_600_000;
  if (pausedAt !== null) return pausedAt + patience;
  if (phase.name === "open")
    return (
      growthTime(game, phase.record) ??
      closingTime(game, phase.record) + (waitsForHost(game) ? patience : GRACE)
    );
  if (phase.name !== "gap" || phase.since === null) return undefined;
  if (waitsForHost(game)) return phase.since + patience;
  const gap = game.settings.gap * 1000;
  const last = game.questions[game.closed.length - 1];
  const listening = last ? listeningTime(last, "reveal") * 1000 : 0;
  return phase.since + listening + (hasNextQuestion(game) ? gap : Math.min(gap, DRUMROLL));
}
