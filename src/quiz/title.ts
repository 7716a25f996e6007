import type { Game } from "./game.ts";

export const MAX_TITLE_LENGTH = 100;

/** What the cards call a game, a night or a schedule: its own title, or else its file's name without the extension. */
export function titleOf(name: string, title: string | undefined): string {
  return title ?? name.replace(/(?<=.)\.[a-z][a-z\d]{1,7}$/i, "");
}

export function gameTitle({ source, title }: Game): string {
  return titleOf(source, title);
}
