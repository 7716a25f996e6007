import type { Translator } from "../../../locales/catalogues.ts";
import type { Prompt } from "../../../quiz/prompt.ts";
import type { Kind, Question } from "../../../quiz/question.ts";
import type { Answer } from "../../../quiz/view/question-view.ts";
import { choiceCard, votesAndWinners } from "./choice.ts";
import { namesAmong, whoEarned } from "./had-it.ts";
import type { KindCard } from "./kind.ts";
import { closestGuesses, nearestCard } from "./nearest.ts";
import { orderCard } from "./order.ts";
import { partsCard, whoFoundWhat } from "./parts.ts";
import { selectCard } from "./select.ts";
import { textCard } from "./text.ts";

const CARDS: Record<Kind, (t: Translator, prompt: Prompt) => KindCard> = {
  text: textCard,
  choice: choiceCard,
  parts: partsCard,
  order: orderCard,
  select: selectCard,
  nearest: nearestCard,
};

export function cardOf(t: Translator, prompt: Prompt): KindCard {
  return CARDS[prompt.kind](t, prompt);
}

/** What the reveal says was earned, in at most `room` characters. */
export function earnedOn(
  t: Translator,
  question: Question,
  answers: Answer[],
  room: number,
): string {
  const names = namesAmong(t, answers);
  switch (question.kind) {
    case "choice":
      return votesAndWinners(t, question, answers, names, room);
    case "parts":
      return whoFoundWhat(t, question, answers, names, room);
    case "nearest":
      return closestGuesses(t, answers, names, room);
    default:
      return whoEarned(t, answers, names, room);
  }
}
