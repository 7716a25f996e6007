// A picture is plain data, so that it can be sent to the process that has the canvas.

import type { Person } from "../quiz/game.ts";

/** A phone shows it at about two fifths of this, so no text is smaller than `SMALLEST`. */
export const WIDTH = 800;
export const SMALLEST = 28;
export const MARGIN = 24;
export const HEADER = 130;
export const INK = {
  paper: "#1b1d2e",
  panel: "#262942",
  line: "#383c5c",
  text: "#f4f5fb",
  soft: "#a4a9c8",
};

export interface Lettering {
  size: number;
  color?: string;
  isBold?: boolean;
  align?: "left" | "center" | "right";
  /** Longer text is cut short. */
  room?: number;
}

type Box = [color: string, x: number, y: number, width: number, height: number, radius: number];
type Line = [color: string, width: number, points: [x: number, y: number][]];
/** The first of the texts that some font can draw is written, on one line centred on `y`. */
type Text = [texts: string | string[], x: number, y: number, lettering: Lettering];
/** An SVG fills the whole picture. */
export type Shape = { box: Box } | { line: Line } | { text: Text } | { svg: string };

export interface Picture {
  height: number;
  /** From the back to the front. */
  shapes: Shape[];
}

/** What a picture may call someone, best first. */
export function namesOf({ id, name, account }: Person): string[] {
  const number = /^team:(\d+)$/.exec(id)?.[1];
  return [name, account ?? "", `#${number ? Number(number) + 1 : id.slice(-4)}`];
}

export function titledPicture(
  height: number,
  title: string[],
  subtitle: string[],
  subtitleRoom = WIDTH - 2 * MARGIN,
): Picture {
  return {
    height,
    shapes: [
      { box: [INK.paper, 0, 0, WIDTH, height, 0] },
      { text: [title, MARGIN, 44, { size: 40, isBold: true, room: WIDTH - 2 * MARGIN }] },
      { text: [subtitle, MARGIN, 96, { size: SMALLEST, color: INK.soft, room: subtitleRoom }] },
    ],
  };
}
