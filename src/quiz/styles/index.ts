import type { Game } from "../game.ts";
import { classic } from "./classic.ts";
import { pub } from "./pub.ts";
import { race } from "./race.ts";
import type { Style } from "./style.ts";

const OWN_RULES: Record<string, Partial<Style>> = { classic, race, pub };

const STYLES = new Map(
  Object.entries(OWN_RULES).map(([name, own]) => [name, { ...classic, ...own }]),
);

export function styleNames(): string[] {
  return [...STYLES.keys()];
}

export function styleNamed(name = "classic"): Style {
  return STYLES.get(name) ?? classic;
}

export function styleOf({ settings }: Pick<Game, "settings">): Style {
  return styleNamed(settings.style);
}
