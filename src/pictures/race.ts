import { shownName } from "../league/forget.ts";
import { en, type Translator } from "../locales/catalogues.ts";
import { figureIn } from "../locales/intl.ts";
import type { Racer } from "../quiz/scorecards.ts";
import { draw } from "./draw.ts";
import { HEADER, INK, MARGIN, namesOf, SMALLEST, titledPicture, WIDTH } from "./picture.ts";

const PLOT = { left: 130, right: WIDTH - MARGIN - 20, top: HEADER + 20, bottom: 420 };
const LEGEND = { top: PLOT.bottom + 90, row: 50 };
const COLORS = ["#f6c544", "#5ec2ff", "#ff7b8a", "#63dc9c", "#b79bff", "#ffa45c"];
/** More lines could not be told apart on a phone. */
export const RACERS = COLORS.length;
/** Lines with equal scores would hide one another, so each runs this far below the last. */
const LANE = 3;

/** A round step that covers `most` in at most `ticks` steps. */
function stepFor(most: number, ticks: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / ticks)));
  return ([1, 2, 5].find((factor) => most / (factor * power) <= ticks) ?? 10) * power;
}

/** The leaders' points after each question, as a PNG. `racers` are best first. */
export function drawRace(t: Translator, title: string, racers: Racer[]): Promise<Buffer> {
  const { height, shapes } = titledPicture(
    LEGEND.top + racers.length * LEGEND.row,
    [title, "Quiz Night"],
    [t("raceSubtitle"), en("raceSubtitle")],
  );
  const questions = racers[0]?.totals.length || 1;
  const all = racers.flatMap(({ totals }) => totals);
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const xOf = (question: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * question) / questions;
  const yOf = (points: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (points - least)) / (most - least);
  const tick = { size: SMALLEST, color: INK.soft };

  for (let points = 0; points <= most; points += stepFor(most - least, 4)) {
    shapes.push({
      line: [
        INK.line,
        2,
        [
          [PLOT.left, yOf(points)],
          [PLOT.right, yOf(points)],
        ],
      ],
    });
    shapes.push({
      text: [figureIn(t, points), PLOT.left - 14, yOf(points), { ...tick, align: "right" }],
    });
  }
  const every = stepFor(questions, 8);
  for (let question = every; question <= questions; question += every)
    shapes.push({
      text: [String(question), xOf(question), PLOT.bottom + 34, { ...tick, align: "center" }],
    });

  // The leader is drawn last, on top.
  for (const [index, racer] of [...racers.entries()].reverse()) {
    const { place, totals } = racer;
    const color = COLORS[index] ?? INK.soft;
    const lane = (index - (racers.length - 1) / 2) * LANE;
    shapes.push({
      line: [
        color,
        place === 1 ? 7 : 4,
        [0, ...totals].map((points, question) => [xOf(question), yOf(points) + lane]),
      ],
    });
    const y = LEGEND.top + index * LEGEND.row;
    shapes.push({ text: [`${place}.`, MARGIN, y, { size: 32, color, isBold: true }] });
    shapes.push({
      text: [
        [shownName(t, racer.name), ...namesOf(racer)],
        MARGIN + 50,
        y,
        {
          size: 32,
          color,
          isBold: place === 1,
          room: 590,
        },
      ],
    });
    shapes.push({
      text: [
        figureIn(t, totals.at(-1) ?? 0),
        WIDTH - MARGIN,
        y,
        {
          size: 32,
          isBold: true,
          align: "right",
          room: 110,
        },
      ],
    });
  }
  return draw({ height, shapes });
}
