import type { Period } from "../../league/periods.ts";
import { periodTitle } from "../../league/periods.ts";
import type { LeagueRow } from "../../league/totals.ts";
import type { Translator } from "../../locales/catalogues.ts";
import {
  type Card,
  COLOR,
  dotted,
  footerOf,
  lines,
  row,
  shareButton,
  withPicture,
} from "./card.ts";
import { bold, fit, plain } from "./markdown.ts";
import { pageLabel, pageOf, pager } from "./pages.ts";
import { placeLabel } from "./table.ts";

const ROWS_A_PAGE = 10;

export interface Board {
  period: Period;
  table: LeagueRow[];
}

function record(t: Translator, { correct, wins, nights }: LeagueRow): string {
  return dotted(
    t("rightAnswers", { amount: correct }),
    t("countWins", { count: wins }),
    t("countNights", { count: nights }),
  );
}

function rowLine(t: Translator, row: LeagueRow): string {
  return `${placeLabel(row.place, row.correct > 0)} ${plain(row.name)} · ${record(t, row)}`;
}

async function pictured(t: Translator, card: Card, { period, table }: Board): Promise<Card> {
  if (table.length === 0) return card;
  const { drawLeaderboard } = await import("../../pictures/leaderboard.ts");
  return withPicture(card, "leaderboard.png", drawLeaderboard(t, period, table));
}

export async function leaderboardCard(
  t: Translator,
  board: Board,
  /** Nobody's, on a card for the channel. */
  askerId: string | undefined,
  pageIndex: number,
): Promise<Card> {
  const { period, table } = board;
  const page = pageOf(table, pageIndex, ROWS_A_PAGE);
  const own = table.find(({ id }) => id === askerId);
  const ownPlace = own
    ? t("yourLeaguePlace", { place: own.place, all: table.length, record: record(t, own) })
    : lines(t("youHaveNoPlace"), t("whatCounts"));
  const card: Card = {
    embeds: [
      {
        color: COLOR.gold,
        title: t("leaderboardTitle", { period: periodTitle(t, period) }),
        description:
          table.length > 0
            ? lines(...page.items.map((row) => rowLine(t, row)), askerId && `\n${ownPlace}`)
            : lines(t("tableIsEmpty"), t("whatCounts")),
        footer: table.length > 0 ? footerOf(t("byRightAnswers"), pageLabel(t, page)) : undefined,
      },
    ],
    components: [
      ...pager(t, page, "leaderboard", period),
      ...(table.length > 0 ? [row(shareButton(t, "leaderboard", period))] : []),
    ],
  };
  return page.index === 0 ? pictured(t, card, board) : card;
}

export function crowningCard(t: Translator, board: Board, nextSeason: number): Promise<Card> {
  const { period, table } = board;
  const champions = table.filter(({ place, correct }) => place === 1 && correct > 0);
  const names = fit(champions, ({ name }) => bold(name), ", ", 800);
  const crowned =
    champions.length === 0
      ? t("noChampion")
      : champions.length === 1
        ? t("isChampion", { name: names })
        : t("areChampions", { names });
  const description = lines(
    crowned,
    "",
    ...table.slice(0, ROWS_A_PAGE).map((row) => rowLine(t, row)),
    "",
    t("seasonStarts", { season: nextSeason }),
  );
  return pictured(
    t,
    {
      embeds: [
        {
          color: COLOR.gold,
          title: t("seasonIsOver", { season: periodTitle(t, period) }),
          description,
        },
      ],
    },
    board,
  );
}
