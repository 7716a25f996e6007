import * as z from "zod";
import { UserError } from "../../base/errors.ts";
import { orDamaged } from "../records.ts";
import type { Store } from "../store.ts";
import { guildKey, JOURNAL } from "../store.ts";
import { toFormat2 } from "./2/index.ts";
import { toFormat3 } from "./3/index.ts";
import type { Migration } from "./migration.ts";

const MIGRATIONS: Migration[] = [toFormat2, toFormat3];

export const FORMAT_VERSION = 1 + MIGRATIONS.length;
const GUILD_KEY = /^guild:([^:]+):(.*)/s;
export const FORMAT = "format";

export function requireKnownFormat(version: number, what: string): void {
  if (version > FORMAT_VERSION) {
    throw new UserError(
      `${what} was written by a newer Quiz Night (format ${version}; this one reads ${FORMAT_VERSION}) and was left untouched. Upgrade Quiz Night to open it.`,
    );
  }
}

/** The store's format, which this version must know. A store with none is new, and gets this version's. */
export async function readFormat(store: Store): Promise<number> {
  const version = await store.get(FORMAT, z.number());
  if (version === undefined) await store.set(FORMAT, FORMAT_VERSION);
  else requireKnownFormat(version, "The store");
  return version ?? FORMAT_VERSION;
}

const migrationsAfter = (version: number): Migration[] =>
  MIGRATIONS.filter(({ format }) => format > version);

/** The names of each guild's keys, by its id. */
async function listGuilds(store: Store): Promise<Map<string, string[]>> {
  const guilds = new Map<string, string[]>();
  for (const key of await store.keys("guild:")) {
    const [, id = "", name = ""] = GUILD_KEY.exec(key) ?? [];
    const names = guilds.get(id) ?? [];
    names.push(name);
    guilds.set(id, names);
  }
  return guilds;
}

async function migrateRecords(store: Store, migration: Migration): Promise<void> {
  // A transaction that a crash cut short is finished first.
  for (const [id, names] of await listGuilds(store))
    if (names.includes(JOURNAL)) await orDamaged(store.transact(id, async () => undefined));
  for (const [id, names] of await listGuilds(store)) {
    for (const name of names) {
      const value = await store.get(guildKey(id, name), z.unknown());
      const changed = migration.upgrade(name, value);
      if (changed !== value) await store.set(guildKey(id, name), changed);
    }
    await orDamaged(migration.rearrange(store, id, names));
  }
}

/** Brings the store to this version's format. The caller holds the lease on every guild. */
export async function migrate(store: Store): Promise<void> {
  for (const migration of migrationsAfter(await readFormat(store))) {
    // With half a number, the old version refuses the store, and this one still migrates it after a crash.
    await store.set(FORMAT, migration.format - 0.5);
    await migrateRecords(store, migration);
    await store.set(FORMAT, migration.format);
  }
}
