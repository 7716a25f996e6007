import type { Period } from "../league/periods.ts";
import { periodTitle } from "../league/periods.ts";
import type { LeagueRow } from "../league/totals.ts";
import { en, type Translator } from "../locales/catalogues.ts";
import { figureIn } from "../locales/intl.ts";
import {
  fillBox,
  HEADER,
  INK,
  MARGIN,
  namesOf,
  SMALLEST,
  titledCanvas,
  WIDTH,
  write,
} from "./canvas.ts";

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
  const { canvas, pen } = titledCanvas(
    HEADER + rows.length * ROW + MARGIN - 8,
    [t("leaderboard"), en("leaderboard")],
    [periodTitle(t, period), periodTitle(en, period)],
    440,
  );
  const label = { size: SMALLEST, color: INK.soft, align: "right" } as const;
  write(pen, [t("rightColumn"), en("rightColumn")], COLUMN.correct - 20, 96, {
    ...label,
    room: 160,
  });
  write(pen, [t("winsColumn"), en("winsColumn")], COLUMN.wins + 16, 96, { ...label, room: 126 });

  const most = Math.max(1, rows[0]?.correct ?? 0);
  for (const [index, row] of rows.entries()) {
    const { place, correct, wins } = row;
    const top = HEADER + index * ROW;
    const y = top + (ROW - 8) / 2;
    const medal = correct > 0 ? MEDALS[place - 1] : undefined;
    fillBox(pen, INK.panel, MARGIN, top, WIDTH - 2 * MARGIN, ROW - 8, 12);
    fillBox(pen, INK.line, MARGIN, top, ((WIDTH - 2 * MARGIN) * correct) / most, ROW - 8, 12);
    fillBox(pen, medal ?? INK.paper, COLUMN.place - 24, y - 24, 48, 48, 24);
    write(pen, String(place), COLUMN.place, y, {
      size: SMALLEST,
      isBold: true,
      align: "center",
      color: medal ? INK.paper : INK.text,
    });
    write(pen, namesOf(row), COLUMN.name, y, { size: 34, isBold: Boolean(medal), room: 430 });
    write(pen, figureIn(t, Math.round(correct * 10) / 10), COLUMN.correct - 20, y, {
      size: 34,
      isBold: true,
      align: "right",
      room: 106,
    });
    write(pen, String(wins), COLUMN.wins, y, { size: 34, align: "right" });
  }
  return canvas.encode("png");
}
