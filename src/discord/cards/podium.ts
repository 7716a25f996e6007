import { ButtonStyle } from "discord.js";
import { playersOf } from "../../league/credits.ts";
import { shownName } from "../../league/forget.ts";
import { winnersOf } from "../../league/night.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Ending, Game, Person } from "../../quiz/game.ts";
import { countedTotal } from "../../quiz/records.ts";
import { closingLine, raceOf, type Standing, standings } from "../../quiz/standings.ts";
import { UNANSWERED_LIMIT } from "../../quiz/step.ts";
import { WAITING_HOURS } from "../../quiz/timing.ts";
import { gameTitle } from "../../quiz/title.ts";
import type { HostedGame } from "../../store/games.ts";
import {
  button,
  buttonRows,
  type Card,
  COLOR,
  customId,
  dotted,
  lines,
  withPicture,
} from "./card.ts";
import { bold, FEW_NAMES, fit, heading, plain } from "./markdown.ts";
import { memberList, scoreLines, tableTop } from "./table.ts";

/** With more rows than this, each verdict is left to "What did I miss?". */
const MOST_VERDICTS = 10;

export function endingText(t: Translator, ending: Ending, by?: Person): string | undefined {
  return {
    finished: undefined,
    stopped: by ? t("endedBy", { name: bold(shownName(t, by.name)) }) : t("endedByStop"),
    "gave-way": t("endedGivingWay"),
    unanswered: t("endedUnanswered", { questions: UNANSWERED_LIMIT }),
    "left-waiting": t("endedWaiting", { hours: WAITING_HOURS }),
    "channel-lost": t("endedChannelLost"),
  }[ending];
}

function headline(t: Translator, table: Standing[]): string {
  const winners = winnersOf(table);
  const names = fit(winners, ({ name }) => plain(shownName(t, name)), ", ", 300, FEW_NAMES);
  if (winners.length === 0) return table.length > 0 ? t("nobodyScored") : t("nobodyPlayed");
  if (winners.length > 1) return t("shareTheWin", { names });
  return table[1]?.points === winners[0]?.points
    ? t("winsOnTieBreak", { name: names })
    : t("winsTheNight", { name: names });
}

/** Says why a winner gets no win in the league. */
function steeredLine(t: Translator, { steeredBy = [], settings }: Game, table: Standing[]): string {
  const steerers = playersOf(winnersOf(table)).filter(
    ({ id, hasKey }) => !hasKey && steeredBy.includes(id),
  );
  const isMoot = steerers.length === 0 || table.length < 2 || settings.league === false;
  return isMoot ? "" : `-# ${t("winIsSteered", { names: memberList(t, steerers) })}`;
}

export async function podiumCard(t: Translator, { game, night }: HostedGame): Promise<Card> {
  const table = standings(game);
  const line = scoreLines(
    t,
    table,
    countedTotal(game),
    table.length > MOST_VERDICTS ? {} : { score: (...score) => closingLine(t, ...score) },
  );
  const missed = button(t("whatDidIMiss"), customId("missed", night ?? 0), ButtonStyle.Primary);
  const card: Card = {
    embeds: [
      {
        color: COLOR.gold,
        title: t("finalScores", { quiz: plain(gameTitle(game), 100) }),
        description: lines(
          game.phase.name === "over" && endingText(t, game.phase.ending, game.phase.by),
          heading(headline(t, table)),
          tableTop(t, table, line),
          steeredLine(t, game, table),
        ).trim(),
        footer: {
          text:
            night === null
              ? t("notKept")
              : dotted(
                  t("night", { number: night }),
                  t("countPlayers", { count: playersOf(table).length }),
                  game.settings.league === false && t("outsideLeague"),
                  t("historyHasTable"),
                ),
        },
      },
    ],
    components: buttonRows([
      ...(table.length > 0 ? [missed] : []),
      ...(game.poll
        ? [button(t("playAgain"), customId("again", game.title), ButtonStyle.Success)]
        : []),
    ]),
  };
  if (table.length === 0) return card;
  const { drawRace, RACERS } = await import("../../pictures/race.ts");
  return withPicture(
    card,
    "race.png",
    await drawRace(t, gameTitle(game), raceOf(game, table.slice(0, RACERS))),
  );
}
