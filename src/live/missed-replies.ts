// Replies that the gateway never delivered are still in the channel's history.

import { sum } from "../base/lists.ts";
import type { Game } from "../quiz/game.ts";
import { isPlayed } from "../quiz/played.ts";

/** History comes 100 messages a request, and the podium waits for it. */
const RECOUNTED_WHOLE = 1500;

/** From when replies may have been missed. A dead connection looks like unanswered questions. */
export function unreadSince(game: Game): number | undefined {
  const { phase, records } = game;
  const lastHeard = records.findLast((record) => isPlayed(game, record)) ?? records[0];
  return lastHeard?.openedAt ?? (phase.name === "asking" ? phase.since : undefined);
}

/** From when the channel is read again before the podium: for a crowd, only the end. */
export function recountSince(
  game: Game,
  heard: number,
  lastHeardAt: number | undefined,
): number | undefined {
  const { records, settings } = game;
  if (settings.answers === "private") return undefined;
  return Math.max(heard, sum(records.map(({ attempts }) => attempts.length))) <= RECOUNTED_WHOLE
    ? records[0]?.openedAt
    : (lastHeardAt ?? unreadSince(game));
}
