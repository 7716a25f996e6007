// A guild keeps each picture or sound once, under its hash, for as long as something holds it.

import { randomUUID } from "node:crypto";
import * as z from "zod";
import { sum } from "../base/lists.ts";
import { LocalizedError } from "../locales/errors.ts";
import { drawBundled } from "../pictures/bundled.ts";
import type { MediaBytes } from "../quiz/media.ts";
import { isOwn, mediaOn, OwnMedium, ownMediaOf, type Side } from "../quiz/media.ts";
import type { Question } from "../quiz/question.ts";
import { countUsage } from "./quota.ts";
import { orDamaged } from "./records.ts";
import type { Store, Transaction, Work } from "./store.ts";

export const HOLDINGS = "media";
const MIB = 2 ** 20;
/** What one member may bring, and what finished nights keep for practice beside the guild's quota. */
export const MEDIA_QUOTA = { member: 100, spare: 100 };

const Holding = z.object({
  /** The key of the game, saved quiz or schedule whose files these are. */
  holder: z.string(),
  /** The id of the member who brought them. */
  by: z.string().optional(),
  /** Files are arriving until all are written. Those of a finished night are spare. */
  state: z.enum(["arriving", "needed", "spare"]),
  files: z.array(OwnMedium.pick({ hash: true, bytes: true })),
});
type Holding = z.infer<typeof Holding>;

const File = z.object({ base64: z.string() });
const fileKey = (hash: string): string => `media:${hash}`;
const isSpare = ({ state }: Holding): boolean => state === "spare";

async function readHoldings(guild: Transaction): Promise<Holding[]> {
  const holdings = await orDamaged(guild.get(HOLDINGS, z.array(Holding)));
  return holdings === "damaged" ? [] : (holdings ?? []);
}

function sizesOf(holdings: Pick<Holding, "files">[]): Map<string, number> {
  return new Map(holdings.flatMap(({ files }) => files.map(({ hash, bytes }) => [hash, bytes])));
}

function totalOf(holdings: Holding[]): number {
  return sum([...sizesOf(holdings).values()]);
}

function filesOf(questions: Question[]): Holding["files"] {
  return Array.from(
    sizesOf([{ files: ownMediaOf(questions).filter(({ isBundled }) => !isBundled) }]),
    ([hash, bytes]) => ({
      hash,
      bytes,
    }),
  );
}

/** Changes the holdings, counts the difference, and deletes each file that is left without one. */
async function update(guild: Transaction, change: (all: Holding[]) => Holding[]): Promise<void> {
  const before = await readHoldings(guild);
  const after = change(before).filter(({ files }) => files.length > 0);
  while (totalOf(after.filter(isSpare)) > MEDIA_QUOTA.spare * MIB)
    after.splice(after.findIndex(isSpare), 1);
  if (after.length === before.length && after.every((one, place) => one === before[place])) return;
  const counted = (all: Holding[]): number => totalOf(all.filter((one) => !isSpare(one)));
  await countUsage(guild, counted(after) - counted(before));
  const kept = sizesOf(after);
  for (const hash of sizesOf(before).keys()) if (!kept.has(hash)) guild.delete(fileKey(hash));
  if (after.length > 0) guild.set(HOLDINGS, after);
  else guild.delete(HOLDINGS);
}

export function releaseMedia(guild: Transaction, holder: string): Promise<void> {
  return update(guild, (all) => all.filter((one) => one.holder !== holder));
}

/** What a finished game keeps: the files of the questions that it asked, while there is room. */
export function spareMedia(guild: Transaction, holder: string, asked: Question[]): Promise<void> {
  return update(guild, (all) =>
    all.map((one) =>
      one.holder === holder ? { holder, state: "spare", files: filesOf(asked) } : one,
    ),
  );
}

/** Clears up after uploads that a crash cut short. */
export function dropArrivals(guild: Transaction): Promise<void> {
  return update(guild, (all) => all.filter(({ state }) => state !== "arriving"));
}

/** The hashes of the files that the guild has. */
export async function storedMedia(guild: Transaction): Promise<Set<string>> {
  const whole = (await readHoldings(guild)).filter(({ state }) => state !== "arriving");
  return new Set(sizesOf(whole).keys());
}

async function readFiles(guild: Transaction, media: OwnMedium[]): Promise<MediaBytes> {
  const bytes = await drawBundled(media);
  for (const { hash } of media.filter(({ isBundled }) => !isBundled))
    bytes.set(hash, Buffer.from((await guild.need(fileKey(hash), File)).base64, "base64"));
  return bytes;
}

export function readMedia(guild: Transaction, question: Question, side: Side): Promise<MediaBytes> {
  return readFiles(guild, mediaOn(question, side).filter(isOwn));
}

export function readAllMedia(guild: Transaction, questions: Question[]): Promise<MediaBytes> {
  return readFiles(guild, ownMediaOf(questions));
}

function requireMembersShare(all: Holding[], by: string): void {
  if (totalOf(all.filter((one) => one.by === by)) <= MEDIA_QUOTA.member * MIB) return;
  throw new LocalizedError("membersMediaAreFull", { mebibytes: MEDIA_QUOTA.member });
}

async function requireHeld(guild: Transaction, holder: string): Promise<void> {
  if (!(await readHoldings(guild)).some((one) => one.holder === holder))
    throw new LocalizedError("mediaJustRemoved");
}

interface HoldRequest {
  holder: string;
  by: string;
  questions: Question[];
  /** The bytes of the files that the guild may not have yet. */
  bytes?: MediaBytes;
}

/** Runs a transaction that makes `holder` hold the files of its questions, in place of any that it held. */
export async function transactHolding<T>(
  store: Store,
  guildId: string,
  { holder, by, questions, bytes }: HoldRequest,
  work: Work<T>,
): Promise<T> {
  const files = filesOf(questions);
  const arrival: Holding = { holder: randomUUID(), by, state: "arriving", files };
  const hold: Work<T> = async (guild) => {
    if (files.length > 0) await requireHeld(guild, arrival.holder);
    await update(guild, (all) => [
      ...all.filter((one) => one.holder !== holder && one.holder !== arrival.holder),
      { holder, by, state: "needed", files },
    ]);
    return work(guild);
  };
  if (files.length === 0) return store.transact(guildId, hold);
  try {
    const stored = await store.transact(guildId, async (guild) => {
      await update(guild, (all) => [...all, arrival]);
      requireMembersShare(
        (await readHoldings(guild)).filter((one) => one.holder !== holder),
        by,
      );
      return storedMedia(guild);
    });
    // A transaction of one write needs no journal, so no file is written twice or holds the guild up long.
    for (const { hash } of files.filter((file) => !stored.has(file.hash))) {
      const file = bytes?.get(hash);
      if (!file) throw new LocalizedError("mediaJustRemoved");
      await store.transact(guildId, async (guild) => {
        await requireHeld(guild, arrival.holder);
        guild.set(fileKey(hash), { base64: file.toString("base64") });
      });
    }
    return await store.transact(guildId, hold);
  } catch (error) {
    await store
      .transact(guildId, (guild) => releaseMedia(guild, arrival.holder))
      .catch(() => undefined);
    throw error;
  }
}
