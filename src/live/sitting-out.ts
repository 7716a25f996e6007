// Whoever has themselves forgotten sits out the games that are running, or they would get a second attempt.

import { createHash, randomUUID } from "node:crypto";
import { LocalizedError } from "../locales/errors.ts";
import type { HostedGame } from "../store/games.ts";

function hashOf(salt: string, playerId: string): string {
  return createHash("sha256")
    .update(salt + playerId)
    .digest("base64");
}

export function isSittingOut({ sittingOut }: HostedGame, playerId: string): boolean {
  return sittingOut?.hashes.includes(hashOf(sittingOut.salt, playerId)) ?? false;
}

export function withSittingOut(hosted: HostedGame, playerId: string): HostedGame {
  if (isSittingOut(hosted, playerId)) return hosted;
  const { salt, hashes } = hosted.sittingOut ?? { salt: randomUUID(), hashes: [] };
  return { ...hosted, sittingOut: { salt, hashes: [...hashes, hashOf(salt, playerId)] } };
}

export function requireNotSittingOut(hosted: HostedGame, playerId: string): void {
  if (isSittingOut(hosted, playerId)) {
    throw new LocalizedError("youSitOut");
  }
}
