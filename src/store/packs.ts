import { readBundledPack } from "../formats/packs/packs.ts";
import type { Asker } from "../formats/read-aside.ts";
import type { Quiz, Reading } from "../formats/reading.ts";
import { LocalizedError } from "../locales/errors.ts";
import { cardLanguage } from "../quiz/options.ts";
import type { SavedQuiz } from "./library.ts";
import { findSaved, keyHoldersOf, mayStart, readSaved } from "./library.ts";
import type { Schedule } from "./schedules.ts";
import { readScheduledQuestions } from "./schedules.ts";
import type { Store, Work } from "./store.ts";

export interface SuppliedQuiz extends Quiz {
  /** The ids of those who have seen its answers, by attaching or saving it. */
  keyHolders: string[];
  /** False if a saved quiz has been erased, or one of its key holders forgotten, since it was read. */
  isStillThere: Work<boolean>;
}

/** Reads a saved or bundled pack. `allow` may refuse a saved one by throwing. */
export async function readPack(
  store: Store,
  asker: Asker,
  name: string,
  language: string | undefined,
  allow?: (saved: SavedQuiz) => void,
): Promise<SuppliedQuiz> {
  const saved = await store.inspect(asker.guildId, (guild) => findSaved(guild, name));
  if (!saved) {
    const reading = await readBundledPack(name, language);
    if (!reading) throw new LocalizedError("noSuchPack", { name });
    return { name, keyHolders: [], isStillThere: async () => true, ...reading };
  }
  allow?.(saved);
  const keyHolders = keyHoldersOf(saved);
  const reading = await store.inspect(asker.guildId, (guild) => readSaved(guild, name));
  const isStillThere: Work<boolean> = async (guild) =>
    String(keyHoldersOf(await findSaved(guild, name))) === String(keyHolders);
  return { name, keyHolders, isStillThere, ...reading };
}

export async function readScheduledQuiz(
  store: Store,
  guildId: string,
  { id, title, host, isPack, isManagers, options }: Schedule,
): Promise<
  Omit<SuppliedQuiz, keyof Reading> &
    Pick<Reading, "title" | "questions" | "media" | "language" | "isBundled">
> {
  if (!isPack) {
    const questions = await store.inspect(guildId, (guild) => readScheduledQuestions(guild, id));
    return { name: title, keyHolders: [host.id], isStillThere: async () => true, questions };
  }
  return readPack(store, { guildId, memberId: host.id }, title, cardLanguage(options), (saved) => {
    if (!mayStart(saved, host.id, isManagers)) throw new LocalizedError("packNoLongerOpen");
  });
}
