import type { APIEmbed } from "discord.js";
import type { Translator } from "../../locales/catalogues.ts";
import type { Game } from "../../quiz/game.ts";
import { mainCount } from "../../quiz/question.ts";
import { contendersAt, countedTotal, questionAt } from "../../quiz/records.ts";
import { factorText, roundsOf, roundTitle } from "../../quiz/rounds.ts";
import { standings } from "../../quiz/standings.ts";
import { type Card, COLOR, dotted, lines } from "./card.ts";
import { plain, prose } from "./markdown.ts";
import { contenderList, scoreLines, tableTop } from "./table.ts";

function aboutRound(t: Translator, game: Game, index: number): string {
  const { instructions, factor, isTieBreak } = questionAt(game, index);
  const rounds = roundsOf(game.questions.slice(0, mainCount(game.questions)));
  const place = rounds.findIndex(({ start }) => start === index);
  return lines(
    isTieBreak
      ? t("tieBreakBegins", { names: contenderList(game, contendersAt(game, index) ?? [], 500) })
      : dotted(
          t("roundOf", { number: place + 1, all: rounds.length }),
          t("countQuestions", { count: rounds[place]?.size ?? 0 }),
        ),
    factor !== undefined && `⭐ ${factorText(t, factor)}`,
    instructions && `\n${prose(instructions, 800)}`,
  );
}

/** The standings after the last round, if there was one, and the name of the next. */
export function roundCard(t: Translator, game: Game, index: number): Card {
  const rounds = roundsOf(game.questions);
  const place = rounds.findIndex(({ start }) => start === index);
  const [last, next] = [rounds[place - 1], rounds[place]];
  const table = standings(game);
  const soFar: APIEmbed = {
    color: COLOR.gold,
    title: t("standingsAfter", { round: plain(roundTitle(t, last?.name)) }),
    description:
      tableTop(t, table, scoreLines(t, table, countedTotal(game))) || t("nobodyAnsweredYet"),
  };
  const coming: APIEmbed = {
    color: COLOR.show,
    title: `🔔 ${plain(roundTitle(t, next?.name))}`,
    description: aboutRound(t, game, index),
  };
  return { embeds: last ? [soFar, coming] : [coming] };
}
