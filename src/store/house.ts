// A player has two Haunted House records: the game in progress, kept at every move, and their save.

import * as z from "zod";
import { House, type Turn } from "../house/game.ts";
import { Win, withWin } from "../house/wins.ts";
import type { Person } from "../quiz/game.ts";
import { isForgotten } from "../quiz/people.ts";
import { playerKey } from "./players.ts";
import { orDamaged } from "./records.ts";
import type { Transaction } from "./store.ts";

export const HOUSE_WINS = "house-wins";
const gameKey = (playerId: string): string => playerKey(playerId, "house");
const saveKey = (playerId: string): string => playerKey(playerId, "house-save");

async function readHouse(guild: Transaction, key: string): Promise<House | "missing" | "damaged"> {
  return (await orDamaged(guild.get(key, House))) ?? "missing";
}

export const CANNOT_CONTINUE = {
  missing: "There is nothing to continue. If you have a save, start a new game and LOAD it.",
  damaged:
    "Your game in progress is damaged, so it cannot be continued. It was left as it is; a new game replaces it, and LOAD then brings back your save.",
};

const CANNOT_LOAD = {
  missing: "There is no saved game to load. SAVE makes one.",
  damaged:
    "The saved game is damaged, so it was not loaded. It was left as it is, and your game goes on.",
};

export function readGameInProgress(
  guild: Transaction,
  playerId: string,
): ReturnType<typeof readHouse> {
  return readHouse(guild, gameKey(playerId));
}

export async function readWins(guild: Transaction): Promise<Win[]> {
  return ((await guild.get(HOUSE_WINS, z.array(Win))) ?? []).filter(({ id }) => !isForgotten(id));
}

async function serveRequest(guild: Transaction, playerId: string, turn: Turn): Promise<Turn> {
  const { house, request } = turn;
  if (request === "save") {
    guild.set(saveKey(playerId), house);
    return { house, text: "Game saved. LOAD brings you back to this moment." };
  }
  if (request !== "load") return turn;
  const saved = await readHouse(guild, saveKey(playerId));
  if (typeof saved === "string") return { house, text: CANNOT_LOAD[saved] };
  return {
    house: saved,
    text: `Game loaded: you are back at move ${saved.moves} of your save.`,
    showsPlace: true,
  };
}

/** Does the saving or loading that a turn asks for, keeps its outcome, and returns what to show. */
export async function keepTurn(guild: Transaction, player: Person, asked: Turn): Promise<Turn> {
  const turn = await serveRequest(guild, player.id, asked);
  const { house, won } = turn;
  if (won) guild.delete(gameKey(player.id));
  else guild.set(gameKey(player.id), house);
  if (won && !house.hasCheated)
    guild.set(
      HOUSE_WINS,
      withWin(await readWins(guild), { ...player, way: won, moves: house.moves }),
    );
  return turn;
}
