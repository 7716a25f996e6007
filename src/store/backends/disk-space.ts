// SQLite writes to its log first, and copies that into the main file later. A log that has no room
// to be copied can never be emptied, and then nothing can be written, not even a deletion.
import { statfsSync } from "node:fs";
import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import { messageOf } from "../../base/errors.ts";

/** With this much free, no write can fill the disk. */
const AMPLE = 256 * 2 ** 20;
const NO_LIMIT = 2 ** 32 - 2;

/** Its bytes, with their pages' headers and the pages of the index that change with them. */
function roomInLog(value: string): number {
  return 1.05 * Buffer.byteLength(value) + 64 * 1024;
}

/** On a disk that is nearly full, it takes only writes that fit twice, and keeps the log empty. */
export class DiskSpace {
  constructor(
    private readonly database: DatabaseSyncInstance,
    private readonly folder: string,
  ) {}

  get isTight(): boolean {
    return this.free < AMPLE;
  }

  adding<T>(value: string, write: () => T): T {
    if (!this.needsCare) return write();
    this.emptyLog();
    const growth = Math.max(0, this.free - roomInLog(value));
    const pages = this.read("page_count") + Math.floor(growth / this.read("page_size"));
    this.database.exec(`PRAGMA max_page_count = ${pages}`);
    try {
      return write();
    } finally {
      this.database.exec(`PRAGMA max_page_count = ${NO_LIMIT}`);
      this.emptyLog();
    }
  }

  deleting<T>(remove: () => T): T {
    try {
      return this.adding("", remove);
    } catch (error) {
      if (!this.needsCare || !messageOf(error).includes("full")) throw error;
      // Overwriting a value takes its size in the log. Without that room, later writes overwrite it.
      this.database.exec("PRAGMA secure_delete = FAST");
      try {
        return this.adding("", remove);
      } finally {
        this.database.exec("PRAGMA secure_delete = ON");
      }
    }
  }

  /** A transaction is only begun when there is ample room. */
  private get needsCare(): boolean {
    return !this.database.isTransaction && this.isTight;
  }

  /** A disk that does not report its free space is assumed to have room. */
  private get free(): number {
    try {
      const { bavail, bsize } = statfsSync(this.folder);
      return bavail * bsize;
    } catch {
      return AMPLE;
    }
  }

  emptyLog(): void {
    try {
      this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The next write tries again, and a failure here is not that of the write before it.
    }
  }

  private read(pragma: string): number {
    const [value] = Object.values(this.database.prepare(`PRAGMA ${pragma}`).get() ?? {});
    return Number(value);
  }
}
