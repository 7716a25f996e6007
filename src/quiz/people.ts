import type { Person } from "./game.ts";

/** A member who has had themselves forgotten stays in the records, under an id that starts so. */
export const FORGOTTEN = "forgotten-";

export function isForgotten(id: string): boolean {
  return id.startsWith(FORGOTTEN);
}

/** Only the person, of a record that says more. */
export function personIn({ id, name, account }: Person): Person {
  return account === undefined ? { id, name } : { id, name, account };
}
