// The names that an office file's text gives to its pictures.

import type { Outline } from "../media/geometry.ts";
import { areaOf, boxOf, moved, overlap, rectangle, SQUARE } from "../media/geometry.ts";
import type { Layer, Views } from "../media/views.ts";

export interface Drawn extends Layer {
  /** The place of the element that names its picture. */
  element?: number;
  /** Its file does not say where it is, so its measures are its own. */
  isAdrift?: boolean;
  /** An animation brings it in. */
  isLate?: boolean;
}

/** By the place of the element that names each. One that is not seen at all is left out. */
export type PictureNames = Map<number | undefined, string>;

const MOST_COMPARED = 200;
/** In points. A thinner line hides nothing. */
export const THICK_LINE = 5;
/** A change of brightness or contrast that leaves a silhouette, or less. */
export const BLINDING = 0.8;

export const isNumber = (text: string): boolean => /^\s*[Q#]?\d{1,3}[.)]?\s*$/.test(text);

/** A line, an arrow or a ring is not traced. It is somewhere in its box, and hides that if `isSolid`. */
export function lineIn(outline: Outline, width: number, isSolid: boolean): Drawn {
  const { left, top, right, bottom } = boxOf([outline]);
  const box = rectangle(
    left - width / 2,
    top - width / 2,
    right - left + width,
    bottom - top + width,
  );
  return { within: [moved(SQUARE, box)], isRough: true, opacity: isSolid ? 1 : 0 };
}

/** A picture that is brought in over another is likely to be its answer, and nothing says when. */
function replaces(late: Drawn, earlier: Drawn): boolean {
  const [box, other] = [boxOf(late.within), boxOf(earlier.within)];
  return areaOf(overlap(box, other)) > Math.max(areaOf(box), areaOf(other)) / 2;
}

/** `drawn` run from the back to the front. */
export function namePictures(drawn: Drawn[], views: Views, page?: Outline): PictureNames {
  const lastCover = drawn.findLastIndex(({ picture }) => !picture);
  const pictures = drawn.filter(({ picture }) => picture).slice(0, MOST_COMPARED);
  const layers = drawn.map((one, index) => {
    const { element, isAdrift, isLate, ...layer } = one;
    const isInDoubt = isAdrift
      ? index < lastCover
      : isLate && one.picture && pictures.some((other) => other !== one && replaces(one, other));
    return isInDoubt ? { ...layer, isObscured: true } : layer;
  });
  const placed = views.name(
    layers.filter((_, index) => !drawn[index]?.isAdrift),
    page,
  );
  return new Map(
    layers.flatMap((layer, index) => {
      const { element, isAdrift } = drawn[index] ?? {};
      const name = (isAdrift ? views.name([layer]) : placed).get(layer);
      return name ? [[element, name]] : [];
    }),
  );
}
