import { once } from "../../base/remembered.ts";
import type { Game } from "../game.ts";
import { classic } from "./classic.ts";
import { pub } from "./pub.ts";
import { race } from "./race.ts";
import type { Style } from "./style.ts";

/** A function, because the styles and the rules that they use import each other. */
const styles = once(() => {
  const all: Record<string, Partial<Style>> = { classic, race, pub };
  return new Map(Object.entries(all).map(([name, own]) => [name, { ...classic, ...own }]));
});

export function styleNames(): string[] {
  return [...styles().keys()];
}

export function styleNamed(name = "classic"): Style {
  return styles().get(name) ?? classic;
}

export function styleOf({ settings }: Pick<Game, "settings">): Style {
  return styleNamed(settings.style);
}
