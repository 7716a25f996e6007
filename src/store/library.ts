// A guild's saved quizzes. Each is kept as it was read, so that no later change to a reader alters it.

import * as z from "zod";
import type { Asker } from "../formats/read-aside.ts";
import { Reading } from "../formats/reading.ts";
import { LocalizedError } from "../locales/errors.ts";
import { Person } from "../quiz/game.ts";
import { releaseMedia, transactHolding } from "./media.ts";
import { bytesOf } from "./quota.ts";
import type { Store, Transaction } from "./store.ts";
import { guildKey } from "./store.ts";

export const QUOTA = { quizzes: 50, mebibytes: 25, perMember: 10, mebibytesPerMember: 10 };
export const LIBRARY = "library";

const SavedQuiz = z.object({
  name: z.string(),
  owner: Person,
  /** The id of whoever attached the file that is there now. */
  savedBy: z.string(),
  /** The ids of the managers who have since taken its tidy copy. */
  readBy: z.array(z.string()).optional(),
  /** Anyone may start it, and so see its answers. */
  isOpen: z.boolean(),
  questions: z.number(),
  bytes: z.number(),
});
export type SavedQuiz = z.infer<typeof SavedQuiz>;

const fileKey = (name: string): string => `library:${name}`;

/** Names are compared and stored in this form. */
export function packName(typed: string): string {
  return typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
}

/** Playing a quiz reveals its answers, so a closed one is for its owner and managers. */
export function mayStart(
  { isOpen, owner }: SavedQuiz,
  memberId: string,
  isManager: boolean,
): boolean {
  return isOpen || owner.id === memberId || isManager;
}

export async function savedQuizzes(guild: Transaction): Promise<SavedQuiz[]> {
  return (await guild.get(LIBRARY, z.array(SavedQuiz))) ?? [];
}

/** The list in one read that waits for nothing, and so may be a moment old. */
export async function glanceAtLibrary(store: Store, guildId: string): Promise<SavedQuiz[]> {
  return (await store.get(guildKey(guildId, LIBRARY), z.array(SavedQuiz))) ?? [];
}

export async function findSaved(guild: Transaction, name: string): Promise<SavedQuiz | undefined> {
  return (await savedQuizzes(guild)).find((saved) => saved.name === name);
}

export function readSaved(guild: Transaction, name: string): Promise<Reading> {
  return guild.need(fileKey(name), Reading);
}

/** `entry` is given the quiz's size and the library as it is. It describes the quiz, or refuses it by throwing. */
export function writeSaved(
  store: Store,
  { guildId, memberId }: Asker,
  name: string,
  { media, ...read }: Reading,
  entry: (size: number, all: SavedQuiz[]) => SavedQuiz,
): Promise<SavedQuiz> {
  const claim = { holder: fileKey(name), by: memberId, questions: read.questions, bytes: media };
  return transactHolding(store, guildId, claim, async (guild) => {
    const before = await savedQuizzes(guild);
    const quiz = entry(bytesOf(read), before);
    writeList(guild, [...before.filter((saved) => saved.name !== name), quiz]);
    guild.set(fileKey(name), read);
    return quiz;
  });
}

function writeList(guild: Transaction, all: SavedQuiz[]): void {
  const bytes = all.reduce((sum, saved) => sum + saved.bytes, 0);
  if (all.length > QUOTA.quizzes || bytes > QUOTA.mebibytes * 2 ** 20) {
    throw new LocalizedError("libraryIsFull", {
      quizzes: QUOTA.quizzes,
      mebibytes: QUOTA.mebibytes,
    });
  }
  guild.set(
    LIBRARY,
    all.sort((a, b) => a.name.localeCompare(b.name)),
  );
}

/** The ids of those who have seen a saved quiz's answers. */
export function keyHoldersOf(saved: SavedQuiz | undefined): string[] {
  return saved ? [saved.owner.id, saved.savedBy, ...(saved.readBy ?? [])] : [];
}

export async function noteReader(guild: Transaction, name: string, id: string): Promise<void> {
  const withReader = (saved: SavedQuiz): SavedQuiz =>
    saved.name === name && !keyHoldersOf(saved).includes(id)
      ? { ...saved, readBy: [...(saved.readBy ?? []), id] }
      : saved;
  guild.set(LIBRARY, (await savedQuizzes(guild)).map(withReader));
}

export async function removeSaved(guild: Transaction, name: string): Promise<void> {
  guild.set(
    LIBRARY,
    (await savedQuizzes(guild)).filter((saved) => saved.name !== name),
  );
  guild.delete(fileKey(name));
  await releaseMedia(guild, fileKey(name));
}
