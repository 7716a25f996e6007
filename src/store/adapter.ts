import { EventEmitter } from "node:events";
import type { KeyvStoreAdapter, StoredData } from "keyv";
import { causeOf, StoreDown } from "../base/errors.ts";
import { type Backend, DEAD_CONNECTION } from "./backends/backend.ts";

const TIMEOUT = 5000;

/** A backend as keyv takes it, with a time limit on every call. */
export class Adapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  private overdueWrites = 0;

  constructor(private readonly backend: Backend) {
    super();
  }

  /** keyv's type says parsed data, but it takes the text and parses it itself. */
  get<Value>(key: string): Promise<StoredData<Value>> {
    return this.call(() => this.backend.get(key)) as Promise<StoredData<Value>>;
  }

  set(key: string, value: string): Promise<unknown> {
    return this.call(() => this.backend.set(key, value), { isWrite: true });
  }

  delete(key: string): Promise<boolean> {
    return this.call(() => this.backend.delete(key), { isWrite: true });
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    return this.call(() => this.backend.getMany(keys)) as Promise<StoredData<Value>[]>;
  }

  setMany(entries: { key: string; value: string }[]): Promise<void> {
    return this.call(() => this.backend.setMany(entries), { isWrite: true });
  }

  async deleteMany(keys: string[]): Promise<boolean> {
    await this.call(() => this.backend.deleteMany(keys), { isWrite: true });
    return true;
  }

  async *keysFrom(prefix: string): AsyncIterable<string[]> {
    const pages = this.backend.keysFrom(prefix);
    for (;;) {
      const page = await this.call(() => pages.next(), { timeout: DEAD_CONNECTION });
      if (page.done) return;
      yield page.value;
    }
  }

  async clear(): Promise<void> {
    throw new Error("Quiz Night never clears a store.");
  }

  /** A frozen server would never confirm the close, so the wait is short. */
  async disconnect(): Promise<void> {
    this.overdueWrites = 0;
    await this.call(() => this.backend.disconnect(), { timeout: 1000 }).catch(() => undefined);
  }

  private call<T>(
    start: () => Promise<T>,
    { isWrite = false, timeout = TIMEOUT } = {},
  ): Promise<T> {
    // A write that was given up on may yet land, and must not land on top of a later one.
    if (this.overdueWrites > 0) return Promise.reject(new StoreDown("it is not answering"));
    return new Promise((resolve, reject) => {
      let overdue = 0;
      const timer = setTimeout(() => {
        overdue = Number(isWrite);
        this.overdueWrites += overdue;
        reject(new StoreDown(`it did not answer within ${timeout / 1000} seconds`));
      }, timeout);
      start()
        .then(resolve, (error: unknown) => reject(new StoreDown(causeOf(error))))
        .finally(() => {
          clearTimeout(timer);
          this.overdueWrites -= overdue;
        });
    });
  }
}
