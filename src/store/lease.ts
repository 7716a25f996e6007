// A process takes a lease on its shards in the store, so that no guild is ever run by two. keyv has no locks:
// each process writes its own key and then looks for others, so of two at once, at most one stays.

import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import * as z from "zod";
import { type Clock, sleep } from "../base/clock.ts";
import { codeOf, StoreDown, UserError } from "../base/errors.ts";
import { overlap, Shards } from "../base/shards.ts";
import { orDamaged } from "./records.ts";
import type { Store } from "./store.ts";

export const LEASES = "lease:";
const RENEW_EVERY = 5000;
/** A holder stops writing well before others may take over, which allows for clocks that differ. */
const WRITABLE_FOR = 20_000;
const EXPIRES_AFTER = 30_000;

/** The process that holds a lease. */
const Holder = z.object({
  shards: Shards,
  host: z.string(),
  // Stores of format 2 hold a lease for process 0 that never expires. It must block nobody.
  pid: z.number().positive(),
  pidSpace: z.string(),
  renewedAt: z.number(),
});
export type Holder = z.infer<typeof Holder>;

/** Containers may share a host name, and yet not see each other's processes. */
function pidSpace(): string {
  return existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "";
}

function isRunning(pid: number): boolean {
  // In a restarted container, the new process has the old one's number.
  if (pid === process.pid) return false;
  try {
    process.kill(pid, 0);
    // A killed process lingers as a zombie until its parent notices.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

export function describeHolder({ pid, host }: Holder): string {
  return `process ${pid} on ${host}`;
}

export class Lease {
  private readonly key = LEASES + randomUUID();
  private renewedAt = Number.NEGATIVE_INFINITY;
  private isReleased = false;

  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
    private readonly clock: Clock,
    private readonly host = hostname(),
  ) {}

  /** Whether the last renewal worked, which shows that the store takes writes. */
  get isRenewed(): boolean {
    return this.clock.now() - this.renewedAt < 2 * RENEW_EVERY;
  }

  private get isHeld(): boolean {
    return this.clock.now() - this.renewedAt < WRITABLE_FOR;
  }

  /** Takes the shards, unless another process has some of them: then it returns that process. */
  async claim(): Promise<Holder | undefined> {
    const rival = (await this.findRival()) ?? (await this.writeUnlessTaken());
    if (!rival) this.store.guardWrites((key) => this.guard(key));
    return rival;
  }

  /** Renews the lease until it is released. Rejects if another process has taken the shards. */
  async keep(): Promise<void> {
    for (let rest = RENEW_EVERY; ; ) {
      await sleep(this.clock, rest);
      if (this.isReleased) return;
      rest = await this.renew().then(
        () => RENEW_EVERY,
        (error: unknown) => {
          if (!(error instanceof StoreDown)) throw error;
          return RENEW_EVERY / 10;
        },
      );
    }
  }

  /** Does a job under this lease, which must be held, and then releases it. */
  async during(job: () => Promise<void>): Promise<void> {
    await Promise.race([job(), this.keep()]).finally(() => this.release());
    this.store.guardWrites(undefined);
  }

  /** If the store is down, the lease is left to expire. */
  async release(): Promise<void> {
    this.isReleased = true;
    this.renewedAt = Number.NEGATIVE_INFINITY;
    await this.store.set(this.key, null).catch(() => undefined);
  }

  private guard(key: string): void {
    if (!this.isHeld && !key.startsWith(LEASES))
      throw new StoreDown("this process could not renew its claim on its shards");
  }

  private async renew(): Promise<void> {
    // Whoever takes over deletes the expired lease. Our games in memory are then stale, even if that process has stopped since.
    const isErased = (await this.store.get(this.key, Holder)) === undefined;
    if (this.isReleased) return;
    if (!isErased && this.isHeld) this.renewedAt = await this.write();
    else if (isErased || (await this.writeUnlessTaken())) {
      this.renewedAt = Number.NEGATIVE_INFINITY;
      throw new UserError(
        "This process has lost its claim on its shards: another took them over, or the store was emptied. It has stopped, so that no game is played twice. Start it again if it is still needed.",
      );
    }
  }

  private async writeUnlessTaken(): Promise<Holder | undefined> {
    const writtenAt = await this.write();
    const rival = await this.findRival();
    if (rival) await this.store.set(this.key, null);
    else this.renewedAt = writtenAt;
    return rival;
  }

  private async write(): Promise<number> {
    const { shards, host } = this;
    const renewedAt = this.clock.now();
    await this.store.set(this.key, {
      shards,
      host,
      pid: process.pid,
      pidSpace: pidSpace(),
      renewedAt,
    });
    return renewedAt;
  }

  /** Also clears away the dead leases on these shards. */
  private async findRival(): Promise<Holder | undefined> {
    for (const key of await this.store.keys(LEASES)) {
      const holder = await orDamaged(this.store.get(key, Holder));
      if (key === this.key || !holder || holder === "damaged") continue;
      if (!overlap(holder.shards, this.shards)) continue;
      const isDead =
        holder.host === this.host && holder.pidSpace === pidSpace() && !isRunning(holder.pid);
      if (!isDead && this.clock.now() - holder.renewedAt < EXPIRES_AFTER) return holder;
      await this.store.set(key, null);
    }
    return undefined;
  }
}
