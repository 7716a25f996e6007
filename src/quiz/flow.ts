// How a game moves from gap to question to reveal, and ends.

import { clueFor, recordIfPostedAt } from "./asking.ts";
import { cutsSomeoneOff } from "./desk.ts";
import type { Effect, Step } from "./events.ts";
import type { Ending, Game, Person, QuestionRecord } from "./game.ts";
import { unpaused } from "./pace.ts";
import { isPlayed } from "./played.ts";
import { votesNeeded, withVote } from "./poll.ts";
import { openRecord, secondsFor, steeredBy, withRecord } from "./records.ts";
import { callsEverything, isBannerDue, nextDeed, upcoming } from "./sequence.ts";
import { styleOf } from "./styles/index.ts";
import { closingTime, dueAt, waitsForHost } from "./timing.ts";

export const UNANSWERED_LIMIT = 5;

export function quietly(game: Game): Step {
  return { game, effects: [] };
}

/** A round's banner comes ahead of its gap. A tie-break's waits, since a ruling may yet make or break the tie. */
export function bannerAhead(game: Game): Effect[] {
  const next = callsEverything(game) ? undefined : upcoming(game);
  return next && !next.contenders && isBannerDue(game, next)
    ? [{ type: "round", index: next.index }]
    : [];
}

/** Time starts only when the players can see the card. */
export function posted(game: Game, effect: Effect, at: number): Game {
  const { phase } = game;
  const [asked, open] = [recordIfPostedAt(game, at), openRecord(game)];
  if (effect.type === "ask" && effect.index === asked?.index)
    return { ...withRecord(game, asked), phase: { name: "open" } };
  if (effect.type === "clue" && effect.index === open?.index)
    return withRecord(game, {
      ...(styleOf(game).stages?.shown(open, at) ?? open),
      stageShownAt: at,
    });
  if (phase.name === "gap" && phase.since === null) {
    const opensGap = phase.hasBanner
      ? effect.type === "round"
      : ["intro", "reveal"].includes(effect.type);
    if (opensGap) return { ...game, phase: { ...phase, since: at } };
  }
  return game;
}

/** A question that cannot be shown is skipped. The game goes on without any other card. */
export function refused(game: Game, effect: Effect, at: number): Step {
  const asked = recordIfPostedAt(game, at);
  if (effect.type !== "ask" || effect.index !== asked?.index)
    return quietly(posted(game, effect, at));
  const skipped = withRecord(game, { ...asked, status: "closed", closesAt: at, isSkipped: true });
  const after: Game = { ...skipped, phase: { name: "gap", since: at } };
  return { game: after, effects: bannerAhead(after) };
}

export function tick(game: Game, at: number): Step {
  const due = dueAt(game);
  if (due === undefined || at < due) return quietly(game);
  if (game.pausedAt !== null || waitsForHost(game)) return end(game, "left-waiting", at);
  const open = openRecord(game);
  if (!open) return moveOn(game, at);
  const { index } = open;
  const { stages } = styleOf(game);
  if (stages?.dueAt(game, open) !== undefined) {
    const { clue } = clueFor(game, index, stages.passed(open) + 1);
    return {
      game: withRecord(game, { ...stages.advance(open), clue }),
      effects: [{ type: "clue", index }],
    };
  }
  const after = close(game, open, "revealed", at);
  return { game: after, effects: [{ type: "reveal", index }, ...bannerAhead(after)] };
}

/** Closes the open question now, or ends the gap. It also ends a pause. */
export function next(paused: Game, by: Person, at: number): Step {
  const game = unpaused(paused, at);
  const { phase } = game;
  // Pressed before a card existed, it was meant for the moment before.
  if (phase.name === "gap")
    return phase.hasBanner && at < (phase.since ?? Infinity) ? quietly(game) : moveOn(game, at);
  const open = openRecord(game);
  if (!open || at < open.openedAt) return quietly(game);
  if (at >= open.closesAt && !waitsForHost(game)) return quietly(game);
  return quietly(
    withRecord(cutsSomeoneOff(game, at) ? steeredBy(game, by) : game, {
      ...open,
      closesAt: Math.min(at, closingTime(game, open)),
      isCalled: true,
      calledBy: by,
    }),
  );
}

export function vote(game: Game, by: Person, at: number): Step {
  const after = withVote(game, by.id);
  if (after === game) return quietly(game);
  if (votesNeeded(after) <= 0) return end(after, "stopped", at);
  return { game: after, effects: after.poll?.votes.length === 1 ? [{ type: "poll", by }] : [] };
}

function isDeserted(game: Game): boolean {
  const recent = game.records.filter(({ isSkipped }) => !isSkipped).slice(-UNANSWERED_LIMIT);
  return recent.length === UNANSWERED_LIMIT && !recent.some((record) => isPlayed(game, record));
}

function moveOn(game: Game, at: number): Step {
  const next = upcoming(game);
  if (!next) return end(game, "finished", at);
  if (game.settings.pace === "timer" && isDeserted(game)) return end(game, "unanswered", at);

  const { index, contenders } = next;
  const banner: Effect = { type: "round", index };
  if (nextDeed(game) === "banner")
    return {
      game: { ...game, phase: { name: "gap", since: null, hasBanner: true, contenders } },
      effects: [banner],
    };
  const since = (game.phase.name === "gap" && game.phase.since) || at;
  return {
    game: { ...game, phase: { name: "asking", index, since, contenders, ...clueFor(game, index) } },
    effects: [...(contenders && isBannerDue(game, next) ? [banner] : []), { type: "ask", index }],
  };
}

function close(
  game: Game,
  record: QuestionRecord,
  status: "closed" | "revealed",
  at: number,
): Game {
  const closesAt = Math.min(at, closingTime(game, record));
  const closed = { ...styleOf(game).trimmed(record, "question"), status, closesAt };
  return { ...withRecord(game, closed), phase: { name: "gap", since: null } };
}

/** After an outage, whatever was under way gets its time afresh. */
export function recover(game: Game, at: number): Step {
  const { phase, pausedAt } = game;
  const open = openRecord(game);
  if (open && !open.isCalled) {
    const closesAt = (pausedAt ?? at) + secondsFor(game, open.index) * 1000;
    return {
      game: withRecord(game, { ...open, closesAt }),
      effects: pausedAt === null ? [{ type: "recovered" }] : [],
    };
  }
  const isTimed = phase.name === "gap" && phase.since !== null && !waitsForHost(game);
  return quietly(isTimed ? { ...game, phase: { ...phase, since: at } } : game);
}

/** Ending a game takes no point away, so an open question that anyone has answered is revealed. */
export function end(paused: Game, ending: Ending, at: number, by?: Person): Step {
  const game = unpaused(paused, at);
  const open = openRecord(game);
  const isAnswered = open !== undefined && open.attempts.length > 0;
  const closed = open
    ? close(game, { ...open, isCutShort: true }, isAnswered ? "revealed" : "closed", at)
    : game;
  const isEarly =
    cutsSomeoneOff(game, at) || upcoming({ ...closed, phase: { name: "gap", since: at } });
  const reveal: Effect[] = isAnswered ? [{ type: "reveal", index: open.index }] : [];
  return {
    game: {
      ...(by && isEarly ? steeredBy(closed, by) : closed),
      records: closed.records.map((record) => styleOf(game).trimmed(record, "game")),
      phase: { name: "over", ending, at, by },
      poll: game.poll && { votes: [] },
    },
    effects: [...reveal, { type: "finish" }],
  };
}
