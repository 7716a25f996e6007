// A forgotten player's rows stay, under an alias, so that everyone else's places and wins hold.
// This works on any JSON, so that a record added later cannot be overlooked.

import type { Translator } from "../locales/catalogues.ts";
import type { Person } from "../quiz/game.ts";
import { FORGOTTEN } from "../quiz/people.ts";

const NAME = "Former player";
const TEAM_NAME = "Renamed team";

/** A name as it is, unless it stands in for one that was erased. */
export function shownName(t: Translator, name: string): string {
  return name === NAME ? t("formerPlayer") : name === TEAM_NAME ? t("renamedTeam") : name;
}

export function aliasFrom(randomText: string): string {
  return FORGOTTEN + randomText;
}

function isPerson(value: unknown, id: string): value is Person {
  return (
    typeof value === "object" &&
    value !== null &&
    "id" in value &&
    value.id === id &&
    "name" in value
  );
}

/** A short name, such as Al, must stand as a word. */
function isNamedAfter(teamName: string, member: Person): boolean {
  const [team, name] = [teamName.toLowerCase(), member.name.toLowerCase()];
  return /^[a-z]{1,3}$/.test(name) ? team.split(/[^a-z]/).includes(name) : team.includes(name);
}

/** What a record must lose if it is the player's own, their attempt, or a team named after them. */
function blanksFor(record: Record<string, unknown>, id: string): object {
  if (isPerson(record, id)) return { name: NAME, account: undefined };
  if (isPerson(record.player, id)) return { text: "" };
  const member = Array.isArray(record.members)
    ? record.members.find((one) => isPerson(one, id))
    : undefined;
  return member && isNamedAfter(String(record.name), member) ? { name: TEAM_NAME } : {};
}

/** A copy of `value` without the player's id, name or typed answers. Untouched parts are shared. */
export function withoutPlayer<T>(value: T, id: string, alias: string): T {
  if (typeof value === "string") return value.replaceAll(id, alias) as T;
  if (typeof value !== "object" || value === null) return value;
  let copy: T | undefined;
  for (const key of Object.keys(value) as (keyof T)[]) {
    const cleaned = withoutPlayer(value[key], id, alias);
    if (cleaned === value[key]) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as T;
    copy[key] = cleaned;
  }
  return copy ? Object.assign(copy, blanksFor(value as Record<string, unknown>, id)) : value;
}
