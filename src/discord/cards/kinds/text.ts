import { clip } from "../../../base/text.ts";
import type { Translator } from "../../../locales/catalogues.ts";
import type { Prompt } from "../../../quiz/prompt.ts";
import { code } from "../markdown.ts";
import type { KindCard } from "./kind.ts";

/** About what a phone shows of a clue on one line. */
const LINE_LENGTH = 30;

/** A clue has spaces between its letters too, so a screen would break it within a word. */
function brokenBetweenWords(clue: string): string {
  const rows: string[] = [];
  for (const word of clue.split(/(?<= \/ | {2}[;→] {2})/)) {
    const row = rows.at(-1);
    if (row !== undefined && (row + word).trimEnd().length <= LINE_LENGTH)
      rows[rows.length - 1] += word;
    else rows.push(word);
  }
  return rows.map((row) => row.trimEnd()).join("\n");
}

export function clueLine(t: Translator, clue: string | undefined): string | undefined {
  return clue && t("clue", { clue: code(brokenBetweenWords(clip(clue, 1500))) });
}

export function textCard(t: Translator, { clue }: Prompt): KindCard {
  return { body: () => clueLine(t, clue) ?? "" };
}
