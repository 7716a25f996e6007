import type { Lexicon } from "../judge/spelling.ts";
import { clueLevel } from "./clue.ts";
import { cutsSomeoneOff, deskStep } from "./desk.ts";
import type { Effect, Ending, Game, GameEvent, Person, QuestionRecord, Step } from "./game.ts";
import { joinTeams } from "./joining.ts";
import { pause, resume, unpaused } from "./pace.ts";
import { votesNeeded, withPlayersNoted, withVote } from "./poll.ts";
import { rulesOf } from "./question.ts";
import { withoutRefusedGuesses, withoutSpareMisses } from "./race.ts";
import { seededRandom } from "./random.ts";
import { isAnswered, isPlayed, questionAt, secondsFor, steeredBy, withRecord } from "./records.ts";
import { takeReplies } from "./replies.ts";
import { startsRound } from "./rounds.ts";
import { rule } from "./rulings.ts";
import { hasNextQuestion, nextContenders } from "./standings.ts";
import { teamStep } from "./team-acts.ts";
import { callsEverything, closingTime, dueAt, growthTime, waitsForHost } from "./timing.ts";

export const UNANSWERED_LIMIT = 5;

export function startGame(setup: Omit<Game, "closed" | "phase" | "pausedAt" | "teams">): Step {
  const game: Game = {
    ...setup,
    closed: [],
    phase: { name: "gap", since: null },
    pausedAt: null,
    teams: [],
  };
  return { game, effects: [{ type: "intro" }, ...roundEffects(game)] };
}

/** The whole engine. An event that is late, repeated or out of place returns the same game. */
export function step(game: Game, event: GameEvent, lexicon: Lexicon): Step {
  // These two may still change the scores of a game that is over.
  if (event.type === "replies")
    return quietly(withPlayersNoted(takeReplies(game, event.replies, lexicon)));
  if (event.type === "ruling") return rule(game, event);
  if (game.phase.name === "over") return quietly(game);
  switch (event.type) {
    case "posted":
      return quietly(posted(game, event.effect, event.at));
    case "refused":
      return refused(game, event.effect, event.at);
    case "joins":
      return joinTeams(game, event.joins);
    case "tick":
      return tick(game, event.at);
    case "pause":
      return pause(game, event.by, event.at);
    case "resume":
      return resume(game, event.by, event.at);
    case "next":
      return [undefined, momentOf(game)].includes(event.from)
        ? next(game, event.by, event.at)
        : quietly(game);
    case "vote":
      return vote(game, event.by, event.at);
    case "recover":
      return recover(game, event.at);
    case "end":
      return end(game, event.ending, event.at, event.by);
    case "settle":
    case "leave":
    case "invite":
    case "open-team":
    case "remove":
      return teamStep(game, event);
    default:
      return deskStep(game, event);
  }
}

function isBannerDue(game: Game): boolean {
  const isShown = game.phase.name === "gap" && game.phase.hasBanner;
  return !isShown && startsRound(game.questions, game.closed.length) && hasNextQuestion(game);
}

/** A round's banner comes ahead of its gap. A tie-break's waits, since a ruling may yet make or break the tie. */
function roundEffects(game: Game): Effect[] {
  const isTieBreak = game.questions[game.closed.length]?.isTieBreak;
  return !callsEverything(game) && !isTieBreak && isBannerDue(game)
    ? [{ type: "round", index: game.closed.length }]
    : [];
}

/** What Next would do now. */
export function nextDeed(game: Game): "reveal" | "banner" | "ask" | "podium" {
  const { phase } = game;
  if (phase.name === "open" || phase.name === "asking") return "reveal";
  if (!hasNextQuestion(game)) return "podium";
  return callsEverything(game) && isBannerDue(game) ? "banner" : "ask";
}

/** Names the game's moment, so that a Next that was meant for another does nothing. */
export function momentOf(game: Game): string {
  return `${nextDeed(game)}-${game.closed.length}`;
}

function quietly(game: Game): Step {
  return { game, effects: [] };
}

/** Time starts only when the players can see the card. */
function posted(game: Game, effect: Effect, at: number): Game {
  const { phase, closed } = game;
  if (phase.name === "asking" && effect.type === "ask" && effect.index === closed.length) {
    const closesAt = at + secondsFor(game, effect.index) * 1000;
    return withRecord(game, effect.index, {
      clue: phase.clue,
      level: phase.level,
      openedAt: at,
      closesAt,
      pauses: [],
      attempts: [],
      rulings: [],
      contenders: phase.contenders,
    });
  }
  if (phase.name === "open" && effect.type === "clue" && effect.index === closed.length) {
    const { stage = 0, shownAt = [] } = phase.record.growth ?? {};
    return withRecord(game, effect.index, {
      ...phase.record,
      growth: { stage, shownAt: [...shownAt, at].slice(0, stage) },
    });
  }
  if (phase.name === "gap" && phase.since === null) {
    const opensGap = phase.hasBanner
      ? effect.type === "round"
      : ["intro", "reveal"].includes(effect.type);
    if (opensGap) return { ...game, phase: { ...phase, since: at } };
  }
  return game;
}

/** A question that cannot be shown is skipped. The game goes on without any other card. */
function refused(game: Game, effect: Effect, at: number): Step {
  const shown = posted(game, effect, at);
  if (effect.type !== "ask" || shown === game || shown.phase.name !== "open") return quietly(shown);
  const { closed } = close(game, { ...shown.phase.record, isSkipped: true }, at);
  const after: Game = { ...game, closed, phase: { name: "gap", since: at } };
  return { game: after, effects: roundEffects(after) };
}

function tick(game: Game, at: number): Step {
  const { phase, closed } = game;
  const due = dueAt(game);
  if (due === undefined || at < due) return quietly(game);
  if (game.pausedAt !== null || waitsForHost(game)) return end(game, "left-waiting", at);
  if (phase.name !== "open") return moveOn(game, at);
  if (growthTime(game, phase.record) !== undefined) return grow(game, phase.record);
  const after = close(game, phase.record, at);
  return {
    game: after,
    effects: [{ type: "reveal", index: closed.length }, ...roundEffects(after)],
  };
}

/** The same seed gives the same letters, so a clue that grows keeps those that it had. */
function clueFor(game: Game, stage: number): { level: number; clue?: string } {
  const index = game.closed.length;
  const random = seededRandom(game.seed + 1 + index);
  const level = clueLevel(game.settings.difficulty, random);
  const clue = rulesOf(questionAt(game, index)).clue({ level, random, stage });
  const isNone = game.settings.style === "pub" && !/[^?; ]/.test(clue ?? "");
  return { level, clue: isNone ? undefined : clue };
}

function grow(game: Game, record: QuestionRecord): Step {
  const index = game.closed.length;
  const growth = { stage: (record.growth?.stage ?? 0) + 1, shownAt: record.growth?.shownAt ?? [] };
  const { clue } = clueFor(game, growth.stage);
  return {
    game: withRecord(game, index, { ...record, clue, growth }),
    effects: [{ type: "clue", index }],
  };
}

/** Closes the open question now, or ends the gap. It also ends a pause. */
function next(paused: Game, by: Person, at: number): Step {
  const game = unpaused(paused, at);
  const { phase } = game;
  // Pressed before a card existed, it was meant for the moment before.
  if (phase.name === "gap")
    return phase.hasBanner && at < (phase.since ?? Infinity) ? quietly(game) : moveOn(game, at);
  if (phase.name !== "open" || at < phase.record.openedAt) return quietly(game);
  const { record } = phase;
  if (at >= record.closesAt && !waitsForHost(game)) return quietly(game);
  return quietly(
    withRecord(cutsSomeoneOff(game, at) ? steeredBy(game, by) : game, game.closed.length, {
      ...record,
      closesAt: Math.min(at, closingTime(game, record)),
      isCalled: true,
      calledBy: by,
    }),
  );
}

function vote(game: Game, by: Person, at: number): Step {
  const after = withVote(game, by.id);
  if (after === game) return quietly(game);
  if (votesNeeded(after) <= 0) return end(after, "stopped", at);
  return { game: after, effects: after.poll?.votes.length === 1 ? [{ type: "poll", by }] : [] };
}

function moveOn(game: Game, at: number): Step {
  const { closed, phase } = game;
  const index = closed.length;
  if (!hasNextQuestion(game)) return end(game, "finished", at);
  const recent = closed.filter(({ isSkipped }) => !isSkipped).slice(-UNANSWERED_LIMIT);
  const isDeserted = recent.length === UNANSWERED_LIMIT && !recent.some(isPlayed);
  if (isDeserted && game.settings.pace === "timer") return end(game, "unanswered", at);

  const contenders = nextContenders(game);
  const banner: Effect = { type: "round", index };
  if (nextDeed(game) === "banner")
    return {
      game: { ...game, phase: { name: "gap", since: null, hasBanner: true, contenders } },
      effects: [banner],
    };

  const { clue, level } = clueFor(game, 0);
  const since = (phase.name === "gap" && phase.since) || at;
  return {
    game: { ...game, phase: { name: "asking", since, clue, level, contenders } },
    effects: [...(contenders && isBannerDue(game) ? [banner] : []), { type: "ask", index }],
  };
}

function close(game: Game, record: QuestionRecord, at: number): Game {
  const closesAt = Math.min(at, closingTime(game, record));
  return {
    ...game,
    closed: [...game.closed, { ...withoutSpareMisses(record), closesAt }],
    phase: { name: "gap", since: null },
  };
}

/** After an outage, whatever was under way gets its time afresh. */
function recover(game: Game, at: number): Step {
  const { phase } = game;
  if (phase.name === "open" && !phase.record.isCalled) {
    const record = {
      ...phase.record,
      closesAt: (game.pausedAt ?? at) + secondsFor(game, game.closed.length) * 1000,
    };
    return {
      game: withRecord(game, game.closed.length, record),
      effects: game.pausedAt === null ? [{ type: "recovered" }] : [],
    };
  }
  if (phase.name === "gap" && phase.since !== null && !waitsForHost(game)) {
    return quietly({ ...game, phase: { ...phase, since: at } });
  }
  return quietly(game);
}

function end(paused: Game, ending: Ending, at: number, by?: Person): Step {
  const game = unpaused(paused, at);
  const open = game.phase.name === "open" ? game.phase.record : undefined;
  const { closed } = open ? close(game, { ...open, isCutShort: true }, at) : game;
  const reveal: Effect[] =
    open && isAnswered(open) ? [{ type: "reveal", index: game.closed.length }] : [];
  const isEarly =
    cutsSomeoneOff(game, at) ||
    hasNextQuestion({ ...game, closed, phase: { name: "gap", since: at } });
  return {
    game: {
      ...(by && isEarly ? steeredBy(game, by) : game),
      closed: closed.map(withoutRefusedGuesses),
      phase: { name: "over", ending, at, by },
      poll: game.poll && { players: [], votes: [] },
    },
    effects: [...reveal, { type: "finish" }],
  };
}
