import type { Period } from "../league/periods.ts";
import { periodTitle } from "../league/periods.ts";
import type { LeagueRow } from "../league/totals.ts";
import { en, type Translator } from "../locales/catalogues.ts";
import { figureIn } from "../locales/intl.ts";
import { draw } from "./draw.ts";
import { HEADER, INK, MARGIN, namesOf, SMALLEST, titledPicture, WIDTH } from "./picture.ts";

const SHOWN = 10;
const ROW = 64;
const MEDALS = ["#f6c544", "#c9d1e3", "#e0955a"];
const COLUMN = { place: MARGIN + 32, name: MARGIN + 72, correct: 660, wins: WIDTH - MARGIN - 16 };

/** The top ten of a league table, as a PNG. With no font for its labels, they are English. */
export function drawLeaderboard(
  t: Translator,
  period: Period,
  table: LeagueRow[],
): Promise<Buffer> {
  const rows = table.slice(0, SHOWN);
  const { height, shapes } = titledPicture(
    HEADER + rows.length * ROW + MARGIN - 8,
    [t("leaderboard"), en("leaderboard")],
    [periodTitle(t, period), periodTitle(en, period)],
    440,
  );
  const label = { size: SMALLEST, color: INK.soft, align: "right" } as const;
  shapes.push({
    text: [
      [t("rightColumn"), en("rightColumn")],
      COLUMN.correct - 20,
      96,
      {
        ...label,
        room: 160,
      },
    ],
  });
  shapes.push({
    text: [[t("winsColumn"), en("winsColumn")], COLUMN.wins + 16, 96, { ...label, room: 126 }],
  });

  const most = Math.max(1, rows[0]?.correct ?? 0);
  for (const [index, row] of rows.entries()) {
    const { place, correct, wins } = row;
    const top = HEADER + index * ROW;
    const y = top + (ROW - 8) / 2;
    const medal = correct > 0 ? MEDALS[place - 1] : undefined;
    shapes.push({ box: [INK.panel, MARGIN, top, WIDTH - 2 * MARGIN, ROW - 8, 12] });
    shapes.push({
      box: [INK.line, MARGIN, top, ((WIDTH - 2 * MARGIN) * correct) / most, ROW - 8, 12],
    });
    shapes.push({ box: [medal ?? INK.paper, COLUMN.place - 24, y - 24, 48, 48, 24] });
    shapes.push({
      text: [
        String(place),
        COLUMN.place,
        y,
        {
          size: SMALLEST,
          isBold: true,
          align: "center",
          color: medal ? INK.paper : INK.text,
        },
      ],
    });
    shapes.push({
      text: [namesOf(row), COLUMN.name, y, { size: 34, isBold: Boolean(medal), room: 430 }],
    });
    shapes.push({
      text: [
        figureIn(t, Math.round(correct * 10) / 10),
        COLUMN.correct - 20,
        y,
        {
          size: 34,
          isBold: true,
          align: "right",
          room: 106,
        },
      ],
    });
    shapes.push({ text: [String(wins), COLUMN.wins, y, { size: 34, align: "right" }] });
  }
  return draw({ height, shapes });
}
