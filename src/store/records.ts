import { Keyv } from "keyv";
import type * as z from "zod";
import { chunksOf } from "../base/lists.ts";
import { LocalizedError } from "../locales/errors.ts";
import { Adapter } from "./adapter.ts";
import type { Backend } from "./backends/backend.ts";
import { BATCH } from "./backends/backend.ts";

const NAMESPACE = "quiznight";
const PREFIX = `${NAMESPACE}:`;

/** A stored value that is missing or has the wrong shape, as opposed to a store that is down. */
export class DamagedData extends LocalizedError {
  constructor(key: string) {
    super("damagedRecord", { key });
  }
}

/** For a read that can do without a record which is damaged. */
export function orDamaged<T>(read: Promise<T>): Promise<T | "damaged"> {
  return read.catch((error: unknown) => {
    if (error instanceof DamagedData) return "damaged";
    throw error;
  });
}

/** Keys with their new values; null deletes. Writing them twice is the same as once. */
export type Writes = [key: string, value: unknown][];

/** keyv, with checked reads. */
export class Records {
  private readonly keyv: Keyv;
  private readonly adapter: Adapter;
  private guard: ((key: string) => void) | undefined;

  constructor(private readonly backend: Backend) {
    this.adapter = new Adapter(backend);
    this.keyv = new Keyv({
      store: this.adapter,
      namespace: NAMESPACE,
      // Otherwise a store that is down reads as an empty one.
      throwOnErrors: true,
      serialize: JSON.stringify,
      deserialize: (text) => {
        try {
          return JSON.parse(text);
        } catch {
          return { value: null };
        }
      },
    });
  }

  async get<T>(key: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const value = this.checked(await this.keyv.get(key), schema);
    if (value === "damaged") throw new DamagedData(key);
    return value?.data;
  }

  /** For many small records. */
  async getMany<T>(keys: string[], schema: z.ZodType<T>): Promise<(T | "damaged" | undefined)[]> {
    const values: (T | "damaged" | undefined)[] = [];
    for (const batch of chunksOf(keys, BATCH)) {
      const stored: unknown[] = await this.keyv.getMany(batch);
      for (const index of batch.keys()) {
        const value = this.checked(stored[index], schema);
        values.push(value === "damaged" ? value : value?.data);
      }
    }
    return values;
  }

  async set(key: string, value: unknown): Promise<void> {
    this.guard?.(key);
    await (value === null ? this.keyv.delete(key) : this.keyv.set(key, value));
  }

  /** Writes in batches, in no set order. It may fail partway. */
  async setMany(writes: Writes): Promise<void> {
    for (const batch of chunksOf(writes, BATCH)) {
      for (const [key] of batch) this.guard?.(key);
      const entries = batch.flatMap(([key, value]) => (value === null ? [] : { key, value }));
      const deleted = batch.flatMap(([key, value]) => (value === null ? key : []));
      if (entries.length > 0) await this.keyv.setMany(entries);
      if (deleted.length > 0) await this.keyv.deleteMany(deleted);
    }
  }

  /** From now on, `guard` may refuse a write by throwing. */
  guardWrites(guard: ((key: string) => void) | undefined): void {
    this.guard = guard;
  }

  /** Every record as it is stored, damaged or not. */
  async *snapshot(): AsyncIterable<[key: string, text: string]> {
    for await (const [key, text] of this.backend.snapshot(PREFIX))
      yield [key.slice(PREFIX.length), text];
  }

  /** Writes a record of a snapshot. */
  async setText(key: string, text: string): Promise<void> {
    this.guard?.(key);
    await this.adapter.set(PREFIX + key, text);
  }

  /** The keys that start so, a batch at a time. It scans, so it is for rare jobs. */
  async *keyPages(prefix: string): AsyncIterable<string[]> {
    for await (const keys of this.adapter.keysFrom(PREFIX + prefix))
      yield keys.map((key) => key.slice(PREFIX.length));
  }

  async keys(prefix: string): Promise<string[]> {
    const keys = new Set<string>();
    for await (const page of this.keyPages(prefix)) for (const key of page) keys.add(key);
    return [...keys];
  }

  async purge(): Promise<void> {
    await this.backend.purge?.();
  }

  async close(): Promise<void> {
    await this.keyv.disconnect();
  }

  private checked<T>(stored: unknown, schema: z.ZodType<T>): { data: T } | "damaged" | undefined {
    if (stored === undefined) return undefined;
    const result = schema.safeParse(stored);
    return result.success ? result : "damaged";
  }
}
