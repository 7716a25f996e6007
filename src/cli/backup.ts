import { readEnv } from "../base/env.ts";
import { causeOf, codeOf, UserError } from "../base/errors.ts";
import { count } from "../base/text.ts";
import { backUp, checkBackup, restoreInto } from "../store/backup.ts";
import { openStore, withStore } from "../store/open.ts";
import { print } from "../terminal/console.ts";

/** Turns a file system error into a sentence for the user. */
const explaining =
  (what: string) =>
  (error: unknown): never => {
    if (!codeOf(error)) throw error;
    throw new UserError(`Cannot ${what}: ${causeOf(error)}. Mend that, and try again.`);
  };

export function backup(file: string): Promise<void> {
  return withStore(readEnv().storeUrl, async (store) => {
    const records = await backUp(store, file).catch(explaining(`write the backup ${file}`));
    print(`Backed up ${count(records, "record")} to ${file}.`);
  });
}

export async function restore(file: string, { replace = false }): Promise<void> {
  const records = await checkBackup(file).catch(explaining(`read the backup ${file}`));
  const store = await openStore(readEnv().storeUrl);
  await restoreInto(store, file, replace).finally(() => store.close());
  print(`Restored ${count(records, "record")} from ${file}.`);
}
