import type { APIEmbed } from "discord.js";
import type { Translator } from "../../locales/catalogues.ts";
import { factorText, roundTitle } from "../../locales/wording.ts";
import type { Round } from "../../quiz/rounds.ts";
import type { View } from "../../quiz/view/view.ts";
import { type Card, COLOR, dotted, lines } from "./card.ts";
import { plain, prose } from "./markdown.ts";
import { contenderList, scoreLines, tableTop } from "./table.ts";

function aboutRound(t: Translator, view: View, round: Round): string {
  const { start, size, instructions, factor, isTieBreak } = round;
  const main = view.rounds().filter((one) => one.start < view.size);
  const number = main.findIndex((one) => one.start === start) + 1;
  const contenders = view.question(start)?.contenders ?? view.next().contenders;
  return lines(
    isTieBreak
      ? t("tieBreakBegins", { names: contenderList(view, contenders, 500) })
      : dotted(t("roundOf", { number, all: main.length }), t("countQuestions", { count: size })),
    factor !== undefined && `⭐ ${factorText(t, factor)}`,
    instructions && `\n${prose(instructions, 800)}`,
  );
}

/** The standings after the last round, if there was one, and the name of the next. */
export function roundCard(t: Translator, view: View, index: number): Card {
  const rounds = view.rounds();
  const place = rounds.findIndex(({ start }) => start === index);
  const [last, next] = [rounds[place - 1], rounds[place]];
  const table = view.table();
  const soFar: APIEmbed = {
    color: COLOR.gold,
    title: t("standingsAfter", { round: plain(roundTitle(t, last?.name)) }),
    description: tableTop(t, table, scoreLines(t, table, view.counted())) || t("nobodyAnsweredYet"),
  };
  const coming: APIEmbed = {
    color: COLOR.show,
    title: `🔔 ${plain(roundTitle(t, next?.name))}`,
    description: next && aboutRound(t, view, next),
  };
  return { embeds: last ? [soFar, coming] : [coming] };
}
