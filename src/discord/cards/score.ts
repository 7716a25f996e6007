import type { Translator } from "../../locales/catalogues.ts";
import { standingOf } from "../../quiz/standings.ts";
import type { View } from "../../quiz/view/view.ts";
import { type Card, COLOR, footerOf, lines } from "./card.ts";
import { bold } from "./markdown.ts";
import { pageLabel, pageOf, pager } from "./pages.ts";
import { scoreText, tablePages } from "./table.ts";

function latestAnswer(t: Translator, view: View): string | undefined {
  const asked = [...view.done(), view.current ?? -1];
  const index = asked.findLast((one) => view.question(one)?.own) ?? -1;
  const own = view.question(index)?.own;
  return own && lines(t("yourAnswerTo", { number: index + 1, answer: bold(own.text, 100) }), "");
}

export function scoreCard(t: Translator, view: View, askerId: string, pageIndex: number): Card {
  const [table, total] = [view.table(), view.counted()];
  const page = pageOf(tablePages(t, table, total), pageIndex, 1);
  const own = standingOf(table, askerId);
  return {
    embeds: [
      {
        color: COLOR.show,
        title: t("scoresAfter", {
          closed: Math.min(view.done().length, view.size),
          all: view.size,
        }),
        description: lines(
          own &&
            `${t(own.members ? "teamsPlace" : "ownPlace", { place: own.place, all: table.length, score: scoreText(t, own, total) })}\n`,
          latestAnswer(t, view),
          page.items[0] ?? t("noScoresYet"),
        ),
        footer: footerOf(pageLabel(t, page)),
      },
    ],
    components: pager(t, page, "score"),
  };
}
