import type { Translator } from "../../../locales/catalogues.ts";
import type { OrderQuestion } from "../../../quiz/kinds/order.ts";
import { lines } from "../card.ts";
import { choiceLines } from "./choice.ts";
import type { KindCard } from "./kind.ts";

export function orderCard(t: Translator, { choices }: OrderQuestion): KindCard {
  const task = t("giveInOrder", { items: choices.length });
  return { body: (_, room) => lines(choiceLines(choices, room - task.length), "", task) };
}
