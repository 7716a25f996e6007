import type { Translator } from "../../locales/catalogues.ts";
import type { Game } from "../../quiz/game.ts";
import { mainCount } from "../../quiz/question.ts";
import { attemptFor } from "../../quiz/receipts.ts";
import { allRecords, countedTotal, questionAt } from "../../quiz/records.ts";
import { standingOf, standings } from "../../quiz/standings.ts";
import { type Card, COLOR, footerOf, lines } from "./card.ts";
import { bold } from "./markdown.ts";
import { pageLabel, pageOf, pager } from "./pages.ts";
import { shownAnswer } from "./receipt.ts";
import { scoreText, tablePages } from "./table.ts";

function latestAnswer(t: Translator, game: Game, playerId: string): string | undefined {
  const index = allRecords(game).findLastIndex((_, place) => attemptFor(game, place, playerId));
  const attempt = attemptFor(game, index, playerId);
  return (
    attempt &&
    lines(
      t("yourAnswerTo", {
        number: index + 1,
        answer: bold(shownAnswer(questionAt(game, index), attempt), 100),
      }),
      "",
    )
  );
}

export function scoreCard(t: Translator, game: Game, askerId: string, pageIndex: number): Card {
  const table = standings(game);
  const total = countedTotal(game);
  const page = pageOf(tablePages(t, table, total), pageIndex, 1);
  const main = mainCount(game.questions);
  const own = standingOf(table, askerId);
  return {
    embeds: [
      {
        color: COLOR.show,
        title: t("scoresAfter", { closed: Math.min(game.closed.length, main), all: main }),
        description: lines(
          own &&
            `${t(own.members ? "teamsPlace" : "ownPlace", { place: own.place, all: table.length, score: scoreText(t, own, total) })}\n`,
          latestAnswer(t, game, askerId),
          page.items[0] ?? t("noScoresYet"),
        ),
        footer: footerOf(pageLabel(t, page)),
      },
    ],
    components: pager(t, page, "score"),
  };
}
