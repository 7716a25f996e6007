import * as z from "zod";
import { systemClock } from "../base/clock.ts";
import { UserError } from "../base/errors.ts";
import { ALL_GUILDS } from "../base/shards.ts";
import { backupFormat, readBackup, writeBackup } from "./backup-file.ts";
import { describeHolder, LEASES, Lease } from "./lease.ts";
import { FORMAT, migrate, readFormat } from "./migrations/index.ts";
import { RESTORING } from "./open.ts";
import type { Store } from "./store.ts";

/** The other keys describe one store, and not what users have kept in it. */
const isData = (key: string): boolean =>
  !key.startsWith(LEASES) && ![RESTORING, FORMAT].includes(key);

/** Copies the store as it was at one moment, which is safe beside a running bot. Returns the number of records. */
export async function backUp(store: Store, path: string): Promise<number> {
  const format = await readFormat(store);
  let records = 0;
  async function* data(): AsyncIterable<[string, string]> {
    for await (const entry of store.snapshot()) {
      if (!isData(entry[0])) continue;
      records++;
      yield entry;
    }
    if ((await readFormat(store)) !== format)
      throw new UserError("The store was upgraded meanwhile, so no backup was made. Try again.");
    // A scheduled job that runs in the wrong folder finds a new, empty store.
    if (records === 0 && (await checkBackup(path).catch(() => 0)) > 0) {
      throw new UserError(
        `The store is empty, so the backup ${path} was left as it is. Run this in the bot's folder, or set STORE_URL.`,
      );
    }
  }
  await writeBackup(path, format, data());
  return records;
}

/** Returns the number of records, or throws if the file is damaged. */
export async function checkBackup(path: string): Promise<number> {
  let records = 0;
  for await (const _ of readBackup(path)) records++;
  return records;
}

async function fill(store: Store, path: string): Promise<void> {
  await store.set(RESTORING, true);
  for await (const keys of store.keyPages(""))
    await store.setMany(keys.filter(isData).map((key) => [key, null]));
  for await (const [key, text] of readBackup(path)) await store.setText(key, text);
  await store.set(FORMAT, await backupFormat(path));
  await migrate(store);
  await store.set(RESTORING, null);
}

/** Makes the store hold what a checked backup holds. */
export async function restoreInto(store: Store, path: string, mayReplace: boolean): Promise<void> {
  const lease = new Lease(store, ALL_GUILDS, systemClock);
  const rival = await lease.claim();
  if (rival)
    throw new UserError(
      `The store is in use by ${describeHolder(rival)}, so nothing was restored. Stop that first.`,
    );
  await lease.during(async () => {
    const isHalfFilled = await store.get(RESTORING, z.boolean());
    if (!mayReplace && !isHalfFilled && (await store.keys("guild:")).length > 0) {
      throw new UserError(
        "The store is in use: it already holds data, so nothing was restored. Point STORE_URL at an empty store, or add --replace to erase what this one holds.",
      );
    }
    await fill(store, path);
  });
}
