// What a host has hidden of a picture is often the answer. So each reader lists what its file paints,
// from the back to the front, and a picture is shown as that leaves it, or not at all.

import { createHash } from "node:crypto";
import type { Box, Matrix, Outline } from "./geometry.ts";
import { areaOf, boxOf, chain, inverse, isBox, moved, overlap, SQUARE } from "./geometry.ts";

/** One thing that is painted. */
export interface Layer {
  /** It is painted where all of these meet. */
  within: Outline[];
  colour?: string;
  opacity?: number;
  /** `place` takes the unit square to where the whole picture would be. */
  picture?: { file: string; place: Matrix };
  /** Its true outline is somewhere inside the given ones. */
  isRough?: boolean;
  /** It is a picture that is hidden in a way that no outline tells. */
  isObscured?: boolean;
  /** It is a picture whose colours are taken out. */
  isGrey?: boolean;
  /** Its only text is a number. */
  isNumbered?: boolean;
}

/** What is seen of a picture, in whose own unit square everything is given. */
export interface View {
  crop: Box;
  clips: Outline[];
  covers: Layer[];
  isGrey?: boolean;
}

/** With no view, it cannot be shown as its host saw it. */
interface Seen {
  file: string;
  view?: View;
}

const WHOLE = boxOf([SQUARE]);
/** An overlap that is thinner than this share of a picture is a slip of the hand. */
const SLIVER = 0.004;
const MOST_COVERS = 2000;
const MOST_PAIRS = 3e7;
/** A picture that takes up this share of its page is a backdrop. */
export const BACKDROP = 0.8;
/** Shares of a picture: the most that a badge takes up, and the least that a frame does. */
const [BADGE, FRAME] = [0.15, 0.6];

const isSliver = ({ left, top, right, bottom }: Box): boolean =>
  right - left < SLIVER || bottom - top < SLIVER;

const isWhole = ({ crop, clips, covers, isGrey }: View): boolean =>
  !isGrey && areaOf(crop) > 1 - SLIVER && clips.length + covers.length === 0;

/** A number on a small round or square shape. A longer one may be there to hide a word. */
export function isBadge({ isNumbered, within }: Layer, picture: Box): boolean {
  const box = boxOf(within);
  const shape = (box.right - box.left) / (box.bottom - box.top);
  return Boolean(isNumbered) && shape < 1.6 && areaOf(box) < BADGE * areaOf(picture);
}

/** A box in place of an arrow, a ring or a scribble would hide what is asked about. */
function isBeyondCopying(cover: Layer, picture: Box): boolean {
  const box = boxOf(cover.within);
  const shared = areaOf(overlap(picture, box));
  const isFrame = cover.opacity === 0 && shared > FRAME * areaOf(picture);
  return Boolean(cover.isRough) && shared > areaOf(box) / 2 && !isFrame && !isBadge(cover, picture);
}

function layerMoved(layer: Layer, matrix: Matrix): Layer {
  const { within, picture } = layer;
  return {
    ...layer,
    within: within.map((outline) => moved(outline, matrix)),
    picture: picture && { ...picture, place: chain(matrix, picture.place) },
  };
}

function viewOf(layer: Layer, place: Matrix, above: Layer[], page?: Outline): View | undefined {
  if (layer.isRough || layer.isObscured || above.length > MOST_COVERS) return undefined;
  const back = inverse(place);
  const clips = layer.within.concat(page ?? []).map((outline) => moved(outline, back));
  const crop = overlap(WHOLE, boxOf(clips));
  if (!(areaOf(crop) > 0)) return undefined;
  const seen = boxOf(layer.within);
  const isBackdrop = page && areaOf(seen) > BACKDROP * areaOf(boxOf([page]));
  if (!isBackdrop && above.some((cover) => isBeyondCopying(cover, seen))) return undefined;
  const covers = above
    .map((cover) => layerMoved(cover, back))
    .filter(({ within, opacity }) => opacity !== 0 && !isSliver(overlap(crop, boxOf(within))));
  if (covers.some(({ isObscured, within }) => isObscured || Number.isNaN(areaOf(boxOf(within)))))
    return undefined;
  return { crop, clips: clips.filter((outline) => !isBox(outline)), covers, isGrey: layer.isGrey };
}

function markOf(value: unknown): string {
  const text = JSON.stringify(value, (_, part) =>
    typeof part === "number" ? Math.round(part * 1000) : part,
  );
  return createHash("sha256").update(text).digest("hex").slice(0, 10);
}

/** A text without what tells a picture from itself under other covers. */
export const withoutCovers = (text: string): string => text.replace(/#under=\w{10}/g, "");

/** The pictures of a file that are not seen whole, by the names that its text gives them. */
export class Views {
  private readonly seen = new Map<string, Seen>();

  get(name: string): Seen | undefined {
    return this.seen.get(name);
  }

  /** Names each picture that is on the page. `layers` run from the back to the front. */
  name(layers: Layer[], page?: Outline): Map<Layer, string> {
    const boxes = layers.map(({ within }) => boxOf(within.concat(page ?? [])));
    const isTooMany = layers.filter(({ picture }) => picture).length * layers.length > MOST_PAIRS;
    const names = new Map<Layer, string>();
    for (const [index, layer] of layers.entries()) {
      const [{ picture }, box = WHOLE] = [layer, boxes[index]];
      if (!picture || areaOf(box) === 0) continue;
      const isAbove = (_: Layer, other: number): boolean =>
        other > index && areaOf(overlap(box, boxes[other] ?? box)) !== 0;
      const view = isTooMany
        ? undefined
        : viewOf(layer, picture.place, layers.filter(isAbove), page);
      names.set(layer, this.keep({ file: picture.file, view }));
    }
    return names;
  }

  private keep(seen: Seen): string {
    const { file, view } = seen;
    if (view && isWhole(view)) return file;
    const isCut = view && !isWhole({ ...view, covers: [] });
    const name = [
      file.slice(0, 200),
      isCut ? `#cut=${markOf([file, view.crop, view.clips, view.isGrey])}` : "",
      view?.covers.length === 0 ? "" : `#under=${markOf(seen)}`,
    ].join("");
    this.seen.set(name, seen);
    return name;
  }
}
