// Questions and their media are what one member can make large. Answers are never counted, so that no point is refused.

import * as z from "zod";
import { sum } from "../base/lists.ts";
import { LocalizedError } from "../locales/errors.ts";
import type { Game } from "../quiz/game.ts";
import { orDamaged } from "./records.ts";
import type { Transaction } from "./store.ts";

const MIB = 2 ** 20;
export const GAMES_QUOTA = { guild: 200, member: 20 };

const Usage = z.object({ bytes: z.number() });

export function bytesOf(stored: object): number {
  return Buffer.byteLength(JSON.stringify(stored));
}

/** Counts the bytes of questions and media that the guild gains or loses. A damaged count stops no game. */
export async function countUsage(guild: Transaction, change: number): Promise<void> {
  const usage = (await orDamaged(guild.get("usage", Usage))) ?? { bytes: 0 };
  if (usage === "damaged" || change === 0) return;
  const bytes = Math.max(0, usage.bytes + change);
  if (change > 0 && bytes > GAMES_QUOTA.guild * MIB) {
    throw new LocalizedError("serverIsFull", { mebibytes: GAMES_QUOTA.guild });
  }
  guild.set("usage", { bytes });
}

/** `games` are those that one host would have running. */
export function requireHostsShare(games: Game[]): void {
  if (
    games.length > 1 &&
    sum(games.map(({ questions }) => bytesOf(questions))) > GAMES_QUOTA.member * MIB
  ) {
    throw new LocalizedError("hostIsFull", { mebibytes: GAMES_QUOTA.member });
  }
}
