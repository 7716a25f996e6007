// The players of a quick game can end it by a majority. Whoever started it counts as one.
import type { Game } from "./game.ts";
import { sendersOf } from "./played.ts";

function voterIds(game: Game): Set<string> {
  const senders = game.records.flatMap((record) => sendersOf(game, record));
  return new Set([game.host.id, ...senders.map(({ player }) => player.id)]);
}

export function votesNeeded(game: Game): number {
  return Math.floor(voterIds(game).size / 2) + 1 - (game.poll?.votes.length ?? 0);
}

export function withVote(game: Game, playerId: string): Game {
  const { poll } = game;
  if (!poll || !voterIds(game).has(playerId) || poll.votes.includes(playerId)) return game;
  return { ...game, poll: { votes: [...poll.votes, playerId] } };
}
