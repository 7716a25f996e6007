import type { Lexicon } from "../judge/spelling.ts";
import { deskStep } from "./desk.ts";
import type { GameEvent, Step } from "./events.ts";
import { bannerAhead, end, next, posted, quietly, recover, refused, tick, vote } from "./flow.ts";
import type { Game } from "./game.ts";
import { pause, resume } from "./pace.ts";
import { takeReplies } from "./replies.ts";
import { rule } from "./rulings.ts";
import { momentOf } from "./sequence.ts";
import { teamStep } from "./teams/acts.ts";
import { joinTeams } from "./teams/joining.ts";

export function startGame(setup: Omit<Game, "records" | "phase" | "pausedAt" | "teams">): Step {
  const game: Game = {
    ...setup,
    records: [],
    phase: { name: "gap", since: null },
    pausedAt: null,
    teams: [],
  };
  return { game, effects: [{ type: "intro" }, ...bannerAhead(game)] };
}

/** The whole engine. An event that is late, repeated or out of place returns the same game. */
export function step(game: Game, event: GameEvent, lexicon: Lexicon): Step {
  // These two may still change the scores of a game that is over.
  if (event.type === "replies") return quietly(takeReplies(game, event.replies, lexicon));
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
