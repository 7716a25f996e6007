import type { Translator } from "../../locales/catalogues.ts";
import type { Effect } from "../../quiz/events.ts";
import type { View } from "../../quiz/view/view.ts";
import { type Card, COLOR, lines } from "./card.ts";
import { bold, plain } from "./markdown.ts";
import { topScores } from "./table.ts";

export function rulingCard(
  t: Translator,
  view: View,
  { index, verdict, by, text, size, part }: Extract<Effect, { type: "ruling" }>,
): Card {
  const question = view.question(index)?.key?.question;
  const named = question?.kind === "parts" && question.parts[part ?? -1]?.[0];
  const [host, answer] = [bold(by.name), bold(text, 100)];
  const deed = {
    accept: named
      ? t("acceptedPart", { host, answer, part: bold(named, 100), answers: size })
      : t("acceptedAnswer", { host, answer, answers: size }),
    refuse: named
      ? t("tookBackPart", { host, answer, part: bold(named, 100), answers: size })
      : t("tookBackAnswer", { host, answer, answers: size }),
    void: t("voided", { host }),
    restore: t("restored", { host }),
  }[verdict];
  return {
    embeds: [
      {
        color: COLOR.gold,
        title: t("rulingTitle", { number: index + 1, quiz: plain(view.title, 100) }),
        description: lines(deed, "", ...topScores(t, view.table(), view.counted())),
      },
    ],
  };
}
