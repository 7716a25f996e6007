import type { Translator } from "../../../locales/catalogues.ts";
import type { Kind, QuestionOf } from "../../../quiz/question.ts";
import { choiceCard } from "./choice.ts";
import type { KindCard } from "./kind.ts";
import { nearestCard } from "./nearest.ts";
import { orderCard } from "./order.ts";
import { partsCard } from "./parts.ts";
import { selectCard } from "./select.ts";
import { textCard } from "./text.ts";

const CARDS: { [K in Kind]: (t: Translator, question: QuestionOf<K>) => KindCard } = {
  text: textCard,
  choice: choiceCard,
  parts: partsCard,
  order: orderCard,
  select: selectCard,
  nearest: nearestCard,
};

export function cardOf<K extends Kind>(
  t: Translator,
  question: QuestionOf<K> & { kind: K },
): KindCard {
  return CARDS[question.kind](t, question);
}
