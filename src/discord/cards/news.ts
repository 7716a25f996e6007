// The short messages that a game posts between its cards.
import type { HostedView } from "../../live/views.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Effect } from "../../quiz/events.ts";
import type { Person } from "../../quiz/game.ts";
import type { View } from "../../quiz/view/view.ts";
import type { Card } from "./card.ts";
import { button, customId, lines, row } from "./card.ts";
import { clueLine } from "./kinds/text.ts";
import { bold, plain } from "./markdown.ts";
import { askedQuestion } from "./question.ts";

export function clueCard(t: Translator, view: View, index: number): Card {
  const { worth, prompt } = askedQuestion(view, index);
  return {
    content: lines(
      worth
        ? t("nowWorth", { number: index + 1, points: worth })
        : t("clueHasGrown", { number: index + 1 }),
      clueLine(t, prompt.clue),
    ),
  };
}

export function awardCard(
  t: Translator,
  { awards }: View,
  { place, takenBackBy }: Extract<Effect, { type: "award" }>,
): Card {
  const award = awards[place];
  if (!award) throw new RangeError(`The game has no award at place ${place}.`);
  const [by, to] = [bold((takenBackBy ?? award.by).name), bold(award.name)];
  const values = { by, to, points: Math.abs(award.points), reason: plain(award.reason) };
  const isGift = award.points > 0;
  return {
    content: takenBackBy
      ? t(isGift ? "undidGiving" : "undidTaking", values)
      : t(isGift ? "gavePoints" : "tookPoints", values),
  };
}

export function pollCard(t: Translator, { id, votesNeeded }: HostedView, by: Person): Card {
  return {
    content: t("wantsToEnd", { name: bold(by.name), votes: Math.max(1, votesNeeded()) }),
    components: [row(button(t("endGame"), customId("control", id, "stop")))],
  };
}
