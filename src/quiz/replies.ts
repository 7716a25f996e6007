// Which question, and which entrant, a reply belongs to, and whether it counts.
import type { Lexicon } from "../judge/spelling.ts";
import type { Attempt, Game, QuestionRecord, Reply } from "./game.ts";
import { markerFor } from "./judging.ts";
import { wasPaused } from "./pace.ts";
import {
  addGuesses,
  guessesFreely,
  isRace,
  withGuessersNoted,
  withoutLateWrongAnswers,
  wonAt,
} from "./race.ts";
import {
  allRecords,
  attemptsByEntrant,
  bySendingOrder,
  entrantIdOf,
  hasLooked,
  questionAt,
  takesLastAnswer,
  withRecord,
} from "./records.ts";
import { rulingsCovering } from "./rulings.ts";
import { teamFinder } from "./teams.ts";
import { closingTime, GRACE } from "./timing.ts";

type TeamAt = ReturnType<typeof teamFinder>;

/** Each entrant's first answer. Nobody gets a second by changing team. */
function firstAnswers(record: QuestionRecord, answers: Attempt[]): Attempt[] {
  const attempts = attemptsByEntrant(record);
  const saved = new Set(record.attempts);
  const spentFor = new Map(record.attempts.map((one) => [one.player.id, entrantIdOf(one)]));
  for (const answer of answers) {
    const entrant = entrantIdOf(answer);
    const earlier = attempts.get(entrant);
    const isPromised =
      earlier?.hasReceipt && saved.has(earlier) && earlier.player.id !== answer.player.id;
    if (earlier && (isPromised || bySendingOrder(answer, earlier) >= 0)) continue;
    if ((spentFor.get(answer.player.id) ?? entrant) !== entrant) continue;
    attempts.set(entrant, answer);
    spentFor.set(answer.player.id, entrant);
  }
  return [...attempts.values()];
}

/** Each entrant's last answer, of those whose sender is still with it. */
function lastAnswers(record: QuestionRecord, answers: Attempt[], teamAt: TeamAt): Attempt[] {
  const attempts = attemptsByEntrant(record);
  const clearedAt = new Map(record.cleared);
  for (const answer of answers) {
    const entrant = entrantIdOf(answer);
    const earlier = attempts.get(entrant);
    const isCleared =
      answer.at < (clearedAt.get(entrant) ?? 0) ||
      teamAt(answer.player.id, record.closesAt) !== answer.team;
    if (!isCleared && (!earlier || bySendingOrder(answer, earlier) > 0))
      attempts.set(entrant, answer);
  }
  return [...attempts.values()];
}

/** Clears a player's answer to the open question if it could still be changed. One that was spent stays. */
export function withoutChangeableAnswer(game: Game, playerId: string, at: number): Game {
  if (game.phase.name !== "open" || !takesLastAnswer(game)) return game;
  const { record } = game.phase;
  const own = record.attempts.find(({ player }) => player.id === playerId);
  const closesAt = record.closesAt + Math.max(0, at - (game.pausedAt ?? at));
  if (!own || at > closesAt) return game;
  return withRecord(game, game.closed.length, {
    ...record,
    attempts: record.attempts.filter((attempt) => attempt !== own),
    cleared: [...new Map(record.cleared).set(entrantIdOf(own), at)],
  });
}

function withAnswers(
  game: Game,
  index: number,
  record: QuestionRecord,
  answers: Attempt[],
  teamAt: TeamAt,
): QuestionRecord {
  const question = questionAt(game, index);
  if (guessesFreely(game, index))
    return addGuesses(question, record, answers, index < game.closed.length);
  const kept = takesLastAnswer(game)
    ? lastAnswers(record, answers, teamAt)
    : firstAnswers(record, answers);
  const attempts = isRace(game) ? withoutLateWrongAnswers(question, kept) : kept;
  const before = new Set(record.attempts);
  const added = attempts.filter((attempt) => !before.has(attempt));
  if (added.length === 0) return record;
  return { ...record, attempts, rulings: rulingsCovering(question, record, added) };
}

/** The replies that are not talk, each judged, and under the entrant that its sender was in when it was sent. */
function answersIn(
  game: Game,
  index: number,
  { level, contenders, openedAt }: QuestionRecord,
  replies: Reply[],
  teamAt: TeamAt,
  lexicon: Lexicon,
): Attempt[] {
  const mark = markerFor(game, index, level, lexicon);
  const tied = contenders && new Set(contenders);
  const leavers = game.teams.flatMap(({ members }) => members.filter(({ leftSpent }) => leftSpent));
  return replies.toSorted(bySendingOrder).flatMap(({ id, at, player, text, via }) => {
    if (leavers.some(({ id, to = 0 }) => id === player.id && openedAt < to && to <= at)) return [];
    const team = teamAt(player.id, at);
    const mayAnswer = tied?.has(team ?? player.id) !== false && !hasLooked(game, player.id);
    const judged = mayAnswer && mark(text, via === "chat");
    if (!judged) return [];
    const attempt = { id, at, player, text, ...judged };
    return { ...attempt, ...(team && { team }), ...(via !== "chat" && { hasReceipt: true }) };
  });
}

/** A race that is won still notes who was right just after the winner. */
function lastMoment(game: Game, index: number, record: QuestionRecord): number {
  const closesAt = index < game.closed.length ? record.closesAt : closingTime(game, record);
  const isWon = isRace(game) && wonAt(questionAt(game, index), record.attempts) !== undefined;
  return isWon && !record.isCutShort ? closesAt + GRACE - 1 : closesAt;
}

/**
 * Files each reply under the question that was open when it was sent, even one closed since.
 * Replies come in batches, so that a burst copies a record once.
 */
export function takeReplies(before: Game, all: Reply[], lexicon: Lexicon): Game {
  const { answers: way, teams } = before.settings;
  const replies = way === "chat" ? all : all.filter(({ via }) => via !== "chat");
  const earliest = replies.reduce((at, reply) => Math.min(at, reply.at), Number.POSITIVE_INFINITY);
  const teamAt = teamFinder(before);
  return allRecords(before).reduce((game, record, index) => {
    if (record.closesAt + GRACE < earliest || record.isSkipped) return game;
    const end = lastMoment(game, index, record);
    const inTime = replies.filter(
      (reply) =>
        (reply.index ?? index) === index &&
        record.openedAt <= reply.at &&
        reply.at <= end &&
        !wasPaused(game, record, reply.at),
    );
    const answers = answersIn(game, index, record, inTime, teamAt, lexicon);
    let updated = withAnswers(game, index, record, answers, teamAt);
    const isOpen = index === game.closed.length;
    const lastReplyAt = answers.at(-1)?.at ?? 0;
    if (isOpen && teams && lastReplyAt > (record.lastReplyAt ?? 0))
      updated = { ...updated, lastReplyAt };
    if (updated === record) return game;
    const after = withRecord(game, index, updated);
    return isOpen ? withGuessersNoted(after, answers) : after;
  }, before);
}

/**
 * Of the replies read back from a channel's history, those that the game has yet to take. History has
 * no nicknames, so known players keep theirs. Before `forgotAt`, a stranger may be someone who was forgotten.
 */
export function unheardReplies(game: Game, history: Reply[], forgotAt = 0): Reply[] {
  const attempts = allRecords(game).flatMap((record) => record.attempts);
  const known = new Map(
    [...(game.guessers ?? []), ...attempts].map(({ player }) => [player.id, player]),
  );
  const counted = new Set(attempts.map(({ id }) => id));
  return history
    .filter(({ id, at, player }) => !counted.has(id) && (at > forgotAt || known.has(player.id)))
    .map((reply) => ({ ...reply, player: known.get(reply.player.id) ?? reply.player }));
}
