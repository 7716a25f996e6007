import type { Translator } from "../../../locales/catalogues.ts";
import type { Prompt } from "../../../quiz/prompt.ts";
import { lines } from "../card.ts";
import { choiceLines } from "./choice.ts";
import type { KindCard } from "./kind.ts";

export function orderCard(t: Translator, { choices }: Prompt): KindCard {
  const task = t("giveInOrder", { items: choices.length });
  return { body: (room) => lines(choiceLines(choices, room - task.length), "", task) };
}
