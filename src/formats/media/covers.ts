// Paints over a picture what its host did not see of it.

import type { Image, SKRSContext2D } from "@napi-rs/canvas";
import { createCanvas } from "@napi-rs/canvas";
import type { Matrix, Outline } from "./geometry.ts";
import { chain, inverse, moved, rectangle } from "./geometry.ts";
import type { Layer, View } from "./views.ts";

const UNKNOWN_COLOUR = "#808080";
const TRIAL_SIDE = 64;

/** From a picture's unit square to the canvas that its crop fills. */
function toCanvas({ canvas }: SKRSContext2D, { crop: { left, top, right, bottom } }: View): Matrix {
  return chain(
    rectangle(0, 0, canvas.width, canvas.height),
    inverse(rectangle(left, top, right - left, bottom - top)),
  );
}

function trace(context: SKRSContext2D, outline: Outline, matrix: Matrix): "evenodd" | "nonzero" {
  context.beginPath();
  for (const ring of moved(outline, matrix).rings) {
    for (const [place, [x, y]] of ring.entries()) context[place ? "lineTo" : "moveTo"](x, y);
    context.closePath();
  }
  return outline.isEvenOdd ? "evenodd" : "nonzero";
}

export function clipTo(context: SKRSContext2D, view: View, outlines = view.clips): void {
  for (const outline of outlines) context.clip(trace(context, outline, toCanvas(context, view)));
}

/** `image` is the cover's own picture, if it has one that can be drawn. */
export function paintCover(context: SKRSContext2D, view: View, cover: Layer, image?: Image): void {
  const { within, picture, colour = UNKNOWN_COLOUR, opacity = 1 } = cover;
  const [outline, ...others] = within;
  context.save();
  context.globalAlpha = opacity;
  if (picture && image) {
    clipTo(context, view, within);
    context.transform(...chain(toCanvas(context, view), picture.place));
    context.drawImage(image, 0, 0, 1, 1);
  } else if (outline) {
    clipTo(context, view, others);
    [context.fillStyle, context.strokeStyle, context.lineWidth] = [colour, colour, 2];
    context.fill(trace(context, outline, toCanvas(context, view)));
    // A pixel more leaves no seam between tiles, and no fringe of what is under them.
    if (opacity === 1) context.stroke();
  }
  context.restore();
}

/** As under tiles that are taken away one by one. */
export function isAllCovered(view: View): boolean {
  const solid = view.covers.filter(({ picture, opacity = 1 }) => !picture && opacity === 1);
  if (solid.length === 0) return false;
  const context = createCanvas(TRIAL_SIDE, TRIAL_SIDE).getContext("2d");
  for (const cover of solid) paintCover(context, view, cover);
  const { data } = context.getImageData(0, 0, TRIAL_SIDE, TRIAL_SIDE);
  return data.every((value, place) => place % 4 < 3 || value > 0);
}
