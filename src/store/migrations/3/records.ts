// A record now names its question and has a status, and what only a race needs is in its `state`.

import * as z from "zod";

const GUESSES = 5;

export const Sheet = z.looseObject({
  closesAt: z.number(),
  attempts: z.array(z.unknown()),
  isSkipped: z.boolean().optional(),
  isCutShort: z.boolean().optional(),
  growth: z.object({ stage: z.number(), shownAt: z.array(z.number()) }).optional(),
  /** A player's id, their number of wrong guesses, and the id of the last. */
  misses: z.array(z.tuple([z.string(), z.number(), z.string()])).optional(),
  /** Set once it has been upgraded. */
  status: z.string().optional(),
});
export type Sheet = z.infer<typeof Sheet>;

interface Place {
  index: number;
  isOpen: boolean;
  isChat: boolean;
  /** Those whom the game listed as having guessed wrong, if they are to stand on this record. */
  guessers?: unknown[];
}

export function upgradedRecord(sheet: Sheet, { index, isOpen, isChat, guessers }: Place): unknown {
  const { growth, misses, ...record } = sheet;
  const isUnrevealed = sheet.isSkipped || (sheet.isCutShort && sheet.attempts.length === 0);
  // Only the last id of a player's guesses is known. Those in an open chat are read back, which finds the others.
  const byIds = misses?.map(([id, count, lastId]) => [
    id,
    Array(isOpen && isChat && count < GUESSES ? 1 : count).fill(lastId),
  ]);
  return {
    ...record,
    index,
    status: isOpen ? "open" : isUnrevealed ? "closed" : "revealed",
    state: growth || misses || guessers ? { ...growth, misses: byIds, guessers } : undefined,
    stageShownAt: growth?.shownAt.at(-1),
  };
}
