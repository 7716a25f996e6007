import { Night } from "../league/night.ts";
import { LocalizedError } from "../locales/errors.ts";
import { deleteGame } from "./games.ts";
import { updateLeague } from "./league.ts";
import { readRoot, updateRoot } from "./root.ts";
import type { Transaction } from "./store.ts";

const RECENT = 25;
const nightKey = (number: number): string => `night:${number}`;

export type Numbers = Pick<number[], "length" | "slice">;

export function readNight(guild: Transaction, number: number): Promise<Night | undefined> {
  return guild.get(nightKey(number), Night);
}

export async function requireNight(guild: Transaction, number: number): Promise<Night> {
  const night = await readNight(guild, number);
  if (!night) throw new LocalizedError("noSuchNight", { number });
  return night;
}

export async function readNights(guild: Transaction, numbers: number[]): Promise<Night[]> {
  const nights: Night[] = [];
  for await (const night of eachNight(guild, numbers)) nights.push(night);
  return nights;
}

export async function* eachNight(guild: Transaction, numbers: number[]): AsyncIterable<Night> {
  for (const number of numbers) yield await guild.need(nightKey(number), Night);
}

/** The numbers of the guild's nights, newest first. A slice costs the same however many there are. */
export async function nightNumbers(guild: Transaction): Promise<Numbers> {
  const { nights, deleted } = await readRoot(guild);
  const length = nights - deleted.length;
  const holes = deleted.toSorted((a, b) => b - a);
  const numberAt = (index: number): number =>
    holes.reduce((number, hole) => number - Number(hole >= number), nights - index);
  return {
    length,
    slice: (from = 0, to = length) =>
      Array.from({ length: Math.min(to, length) - from }, (_, offset) => numberAt(from + offset)),
  };
}

export async function allNights(guild: Transaction): Promise<Night[]> {
  return readNights(guild, (await nightNumbers(guild)).slice());
}

/** The latest night that passes a test, looking only a little way back. */
export async function findRecentNight(
  guild: Transaction,
  passes: (night: Night) => boolean,
): Promise<Night | undefined> {
  for (const number of (await nightNumbers(guild)).slice(0, RECENT)) {
    const night = await requireNight(guild, number);
    if (passes(night)) return night;
  }
  return undefined;
}

/** Writes a night, new or changed, and brings the league into line with it. */
export async function writeNight(guild: Transaction, night: Night): Promise<void> {
  await updateLeague(guild, await readNight(guild, night.number), night);
  guild.set(nightKey(night.number), night);
}

/** Deletes a night and its game. Its number is not used again. */
export async function deleteNight(guild: Transaction, night: Night): Promise<void> {
  const { live } = await updateRoot(guild, ({ deleted }) => ({
    deleted: [...deleted, night.number],
  }));
  if (live.includes(night.gameId)) throw new LocalizedError("nightIsBeingPosted");
  await updateLeague(guild, night, undefined);
  guild.delete(nightKey(night.number));
  await deleteGame(guild, night.gameId);
}
