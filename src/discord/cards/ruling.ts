import type { Translator } from "../../locales/catalogues.ts";
import type { Effect, Game } from "../../quiz/game.ts";
import { countedTotal, questionAt } from "../../quiz/records.ts";
import { standings } from "../../quiz/standings.ts";
import { gameTitle } from "../../quiz/title.ts";
import { type Card, COLOR, lines } from "./card.ts";
import { bold, plain } from "./markdown.ts";
import { topScores } from "./table.ts";

export function rulingCard(
  t: Translator,
  game: Game,
  { index, verdict, by, text, size, part }: Extract<Effect, { type: "ruling" }>,
): Card {
  const question = questionAt(game, index);
  const named = question.kind === "parts" && question.parts[part ?? -1]?.[0];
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
        title: t("rulingTitle", { number: index + 1, quiz: plain(gameTitle(game), 100) }),
        description: lines(deed, "", ...topScores(t, standings(game), countedTotal(game))),
      },
    ],
  };
}
