import type { Share, Stats } from "../../league/stats.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { percentIn } from "../../locales/intl.ts";
import type { Person } from "../../quiz/game.ts";
import { type Card, COLOR, lines, row, shareButton } from "./card.ts";
import { plain } from "./markdown.ts";

const BARS = "▁▂▃▄▅▆▇█";

const rate = ({ correct, total }: Share): number => correct / Math.max(1, total);

function trendOf(t: Translator, { trend, latest }: Stats): string {
  if (!trend) return t("noTrendYet");
  const [now, before] = [percentIn(t, rate(trend.now)), percentIn(t, rate(trend.before))];
  const direction =
    now === before
      ? t("steady")
      : rate(trend.now) > rate(trend.before)
        ? t("rising")
        : t("falling");
  return lines(
    `${direction}: ${t("trendOver", { now, before, nights: trend.nights })}`,
    latest.map((share) => BARS[Math.round(7 * rate(share))]).join(""),
  );
}

export function statsCard(t: Translator, { id, name }: Person, stats: Stats): Card {
  const { nights, leagueNights, wins, bestStreak, byDifficulty } = stats;
  if (nights === 0) return { content: t("hasNotPlayed", { name: plain(name) }) };
  return {
    embeds: [
      {
        color: COLOR.show,
        title: `📊 ${plain(name)}`,
        fields: [
          {
            name: t("nights"),
            value:
              leagueNights === nights
                ? String(nights)
                : t("nightsInLeague", { all: nights, inLeague: leagueNights }),
            inline: true,
          },
          { name: t("wins"), value: String(wins), inline: true },
          {
            name: t("bestStreak"),
            value: t("countRightAnswers", { count: bestStreak }),
            inline: true,
          },
          {
            name: t("accuracy"),
            value: lines(
              ...byDifficulty.map((share) =>
                t("accuracyAt", {
                  level: share.difficulty,
                  share: percentIn(t, rate(share)),
                  right: share.correct,
                  all: share.total,
                }),
              ),
            ),
          },
          { name: t("trend"), value: trendOf(t, stats) },
        ],
      },
    ],
    components: [row(shareButton(t, "stats", id))],
  };
}
