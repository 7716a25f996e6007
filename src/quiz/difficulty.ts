import { UsageError } from "../base/errors.ts";
import { en, type Translator } from "../locales/catalogues.ts";

export const DIFFICULTIES = [
  { level: 1, shows: "showsNothing", example: "?" },
  { level: 2, shows: "showsDashes", example: "- - - - -" },
  { level: 3, shows: "showsEnds", example: "p - - - s" },
  { level: 4, shows: "showsTwo", example: "p - r - -" },
  { level: 5, shows: "showsShuffled", example: "r s i p a" },
  { level: 6, shows: "showsAny", example: "" },
] as const;

export const DEFAULT_DIFFICULTY = 3;

export const DIFFICULTY_TABLE = DIFFICULTIES.map(
  ({ level, shows, example }) => `  ${level}: ${en(shows)}${example && `, like ${example}`}`,
).join("\n");

export function describeDifficulty(t: Translator, level: number): string {
  return t(DIFFICULTIES[level - 1]?.shows ?? "showsAny");
}

export function parseDifficulty(given: string | number): number {
  const match = DIFFICULTIES.find(({ level }) => String(level) === String(given).trim());
  if (match) return match.level;
  throw new UsageError(
    `There is no difficulty ${given}. Pick one of these (the clues are for Paris):\n${DIFFICULTY_TABLE}`,
  );
}
