import * as z from "zod";
import { Queue } from "../base/queue.ts";
import { FairQueue } from "../base/turns.ts";
import { LocalizedError } from "../locales/errors.ts";
import type { Writes } from "./records.ts";
import { DamagedData, Records } from "./records.ts";

/** One guild's keys. Reads see this transaction's own writes, which land together or not at all. */
export interface Transaction {
  get<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined>;
  need<T>(key: string, schema: z.ZodType<T>): Promise<T>;
  getMany<T>(keys: string[], schema: z.ZodType<T>): Promise<(T | "damaged" | undefined)[]>;
  set(key: string, value: object): void;
  delete(key: string): void;
  /** The stored keys that start so. It scans, so it is for rare jobs. */
  keys(prefix: string): Promise<string[]>;
}

export type Work<T> = (guild: Transaction) => Promise<T>;

export const JOURNAL = "journal";
/** The writes of a transaction that is under way. */
export const Journal = z.array(z.tuple([z.string(), z.unknown()]));
/** Stored in place of a journal, this makes every transaction of the guild fail. */
export const ERASING = "erasing";
export const JournalOrErasing = Journal.or(z.literal(ERASING));

/** At most this many members of a guild are served pages at once, since a page may hold large nights. */
const PAGES_AT_ONCE = 3;

export function guildKey(guildId: string, key: string): string {
  return `guild:${guildId}:${key}`;
}

/** The records, with the transactions that keyv lacks. One process owns a guild, so no lock is needed. */
export class Store extends Records {
  private readonly queues = new Map<string, Queue>();
  private readonly commits = new Map<string, Promise<unknown>>();
  private readonly browsers = new Map<string, FairQueue>();

  /**
   * Runs `work` alone among the guild's transactions, so it must be short. Its writes go to a
   * journal first, which the next transaction replays if this one is cut short.
   */
  transact<T>(guildId: string, work: Work<T>): Promise<T> {
    return this.inTurn(guildId, async () => {
      const unfinished = await this.readJournal(guildId);
      if (unfinished) await this.commit(guildId, unfinished);

      const writes = new Map<string, unknown>();
      const result = await work(this.transaction(guildId, writes));
      if (writes.size > 1) await this.commit(guildId, [...writes]);
      else await this.setMany([...writes]);
      return result;
    });
  }

  /** Reads a guild, writing nothing and holding nobody up. It is safe beside a running bot. */
  async inspect<T>(guildId: string, work: Work<T>): Promise<T> {
    await this.commits.get(guildId);
    return work(this.transaction(guildId, new Map(await this.readJournal(guildId))));
  }

  /** As `inspect`, for what a member asks to see. Members take turns, and have one page made at a time. */
  async browse<T>(guildId: string, memberId: string, work: Work<T>): Promise<T> {
    const pages = this.browsers.get(guildId) ?? new FairQueue(PAGES_AT_ONCE);
    this.browsers.set(guildId, pages);
    try {
      return await pages.run(memberId, () => this.inspect(guildId, work));
    } finally {
      if (pages.isIdle) this.browsers.delete(guildId);
    }
  }

  /** Runs a job alone among the guild's transactions. */
  async inTurn<T>(guildId: string, job: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(guildId) ?? new Queue();
    this.queues.set(guildId, queue);
    try {
      return await queue.run(job);
    } finally {
      if (queue.size === 0) this.queues.delete(guildId);
    }
  }

  private async readJournal(guildId: string): Promise<Writes | undefined> {
    const journal = await this.get(guildKey(guildId, JOURNAL), JournalOrErasing);
    if (journal !== ERASING) return journal;
    throw new LocalizedError("dataIsBeingErased");
  }

  private async commit(guildId: string, writes: Writes): Promise<void> {
    const journalKey = guildKey(guildId, JOURNAL);
    const write = async (): Promise<void> => {
      await this.set(journalKey, writes);
      await this.setMany(writes);
      await this.set(journalKey, null);
    };
    const written = write().finally(() => this.commits.delete(guildId));
    this.commits.set(
      guildId,
      written.catch(() => undefined),
    );
    await written;
  }

  private transaction(guildId: string, writes: Map<string, unknown>): Transaction {
    const whole = (key: string): string => guildKey(guildId, key);
    const ownWrite = <T>(key: string, schema: z.ZodType<T>): T | undefined =>
      writes.get(key) === null ? undefined : schema.parse(writes.get(key));
    const get = async <T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> => {
      if (writes.has(whole(key))) return ownWrite(whole(key), schema);
      // A reader that has seen part of a commit waits for the rest.
      await this.commits.get(guildId);
      return this.get(whole(key), schema);
    };
    return {
      get,
      need: async (key, schema) => {
        const value = await get(key, schema);
        if (value === undefined) throw new DamagedData(key);
        return value;
      },
      getMany: async (names, schema) => {
        const keys = names.map(whole);
        await this.commits.get(guildId);
        const stored = await this.getMany(keys, schema);
        return keys.map((key, index) => (writes.has(key) ? ownWrite(key, schema) : stored[index]));
      },
      keys: async (prefix) =>
        (await this.keys(whole(prefix))).map((key) => key.slice(whole("").length)),
      set: (key, value) => void writes.set(whole(key), value),
      delete: (key) => void writes.set(whole(key), null),
    };
  }
}
