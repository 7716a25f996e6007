import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { messageOf } from "../../base/errors.ts";
import type { Backend } from "./backend.ts";
import { BATCH, keyPages } from "./backend.ts";
import { DiskSpace } from "./disk-space.ts";

const LOCK_TIMEOUT = 2000;
const LONGEST_RUN = 10;
/** The log is cut back to this after a large write. It is a little more than it reaches between checkpoints. */
const LOG_SIZE = 5 * 2 ** 20;

/** Its writes are on disk once they return. */
export class SqliteBackend implements Backend {
  private readonly database: DatabaseSyncInstance;
  private readonly statements;
  private readonly disk: DiskSpace;
  private yieldedAt = 0;

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    const database = new DatabaseSync(path);
    this.database = database;
    database.exec(`
      PRAGMA busy_timeout = ${LOCK_TIMEOUT};
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      PRAGMA journal_size_limit = ${LOG_SIZE};
      CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL);
      PRAGMA busy_timeout = 0;
    `);
    this.disk = new DiskSpace(database, dirname(path));
    this.statements = {
      get: database.prepare("SELECT value FROM keyv WHERE key = ?"),
      set: database.prepare("INSERT OR REPLACE INTO keyv VALUES (?, ?)"),
      delete: database.prepare("DELETE FROM keyv WHERE key = ?"),
      keys: database.prepare(
        `SELECT key FROM keyv WHERE key >= max(?1, ?2) AND key != ?2 AND key < ?1 || char(1114111) ORDER BY key LIMIT ${BATCH}`,
      ),
      entries: database.prepare(
        `SELECT key, value FROM keyv WHERE key >= ?1 AND key < ?1 || char(1114111)`,
      ),
    };
  }

  get(key: string): Promise<string | undefined> {
    return this.run(() => this.statements.get.get(key)?.value);
  }

  set(key: string, value: string): Promise<unknown> {
    return this.run(() => this.write(key, value));
  }

  delete(key: string): Promise<boolean> {
    return this.run(() => this.remove(key));
  }

  getMany(keys: string[]): Promise<(string | undefined)[]> {
    return this.run(() => keys.map((key) => this.statements.get.get(key)?.value));
  }

  setMany(entries: { key: string; value: string }[]): Promise<void> {
    return this.writeEach(entries, ({ key, value }) => this.write(key, value));
  }

  deleteMany(keys: string[]): Promise<void> {
    return this.writeEach(keys, (key) => this.remove(key));
  }

  keysFrom(prefix: string): AsyncGenerator<string[], void> {
    return keyPages((last) =>
      this.run(() => this.statements.keys.all(prefix, last).map(({ key }: { key: string }) => key)),
    );
  }

  async *snapshot(prefix: string): AsyncIterable<[string, string]> {
    for (const { key, value } of this.statements.entries.iterate(prefix)) yield [key, value];
  }

  async purge(): Promise<void> {
    this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  /** Folds the write-ahead log into the main file, so that a copy of that file alone is whole. */
  async disconnect(): Promise<void> {
    this.database.exec("PRAGMA wal_checkpoint(PASSIVE)");
    this.database.close();
  }

  private write(key: string, value: string): unknown {
    return this.disk.adding(value, () => this.statements.set.run(key, value));
  }

  private remove(key: string): boolean {
    return this.disk.deleting(() => this.statements.delete.run(key).changes > 0);
  }

  /** Writes share a commit, and so one wait for the disk, for up to `LONGEST_RUN` ms. */
  private async writeEach<T>(items: T[], write: (item: T) => void): Promise<void> {
    if (this.disk.isTight) {
      // One at a time, they need the least room.
      for (const item of items) await this.run(() => write(item));
      return;
    }
    const commitFrom = (start: number): number => {
      const until = performance.now() + LONGEST_RUN;
      let done = start;
      this.database.exec("BEGIN IMMEDIATE");
      try {
        for (const item of items.slice(start)) {
          write(item);
          done++;
          if (performance.now() > until) break;
        }
        this.database.exec("COMMIT");
        return done;
      } finally {
        if (this.database.isTransaction) this.database.exec("ROLLBACK");
      }
    };
    for (let done = 0; done < items.length; ) done = await this.run(() => commitFrom(done));
  }

  /**
   * The driver is synchronous, so a long run of calls, or its own wait for another process's lock,
   * would keep Discord's events waiting.
   */
  private async run<T>(call: () => T): Promise<T> {
    if (performance.now() - this.yieldedAt > LONGEST_RUN) {
      await setImmediate();
      this.yieldedAt = performance.now();
    }
    for (const giveUpAt = performance.now() + LOCK_TIMEOUT; ; await setTimeout(5)) {
      try {
        return call();
      } catch (error) {
        if (messageOf(error).includes("locked") && performance.now() < giveUpAt) continue;
        // What a failed write has left in the log may be what fills a disk or a quota.
        this.disk.emptyLog();
        throw error;
      }
    }
  }
}
