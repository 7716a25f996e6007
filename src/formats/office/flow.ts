// A document's drawings move with its text, which is not laid out here. Those that are measured from
// the same spot are compared exactly. Of the others, it is only known whether they may meet.

import type { Box } from "../media/geometry.ts";
import { areaOf, boxOf } from "../media/geometry.ts";
import type { Views } from "../media/views.ts";
import { isBadge } from "../media/views.ts";
import type { Drawn, PictureNames } from "./pictures.ts";
import { namePictures } from "./pictures.ts";

/** A drawing, whose layers are measured in points. */
export interface Anchored {
  layers: Drawn[];
  /** Unset if it stands in a line of text. */
  floats?: {
    /** What it is measured from, if by a distance. */
    across?: string;
    down?: string;
    /** It is measured from its paragraph, not from its page. */
    followsText: boolean;
    /** The text and its pictures make way for it. */
    isWrapped: boolean;
    /** Below 0, it is behind the text. */
    level: number;
  };
}

/** How far down the document something is, at least and at most. */
type Depth = { least: number; most: number };
type Placed = Anchored & { spot: string; depth: Depth; slack: number; cell: number };

const LINE = { least: 11, most: 28, letters: 70 };
const PAGE_HEIGHT = 700;
const TOUCH = 3;
const MOST_PAIRS = 3e6;

function matters(cover: Drawn, box: Box, picture: Box): boolean {
  // Pictures of like size are neighbours.
  if (cover.picture) return areaOf(box) <= areaOf(picture) / 2;
  // A line that is as wide as a picture is a rule or a frame.
  if (cover.isRough && cover.opacity === 0)
    return box.right - box.left < 0.9 * (picture.right - picture.left);
  return (cover.opacity ?? 1) >= 0.5 && !isBadge(cover, picture);
}

function mayHide(upper: Placed, cover: Drawn, lower: Placed, picture: Drawn): boolean {
  const [a, b] = [boxOf(cover.within), boxOf(picture.within)];
  if (!matters(cover, a, b)) return false;
  const across = upper.floats?.across;
  const isAbreast = across && across === lower.floats?.across && upper.cell === lower.cell;
  if (isAbreast && (a.left > b.right - TOUCH || b.left > a.right - TOUCH)) return false;
  const gaps = [upper.depth.least - lower.depth.least, upper.depth.most - lower.depth.most];
  const reach = [upper, lower].some(({ floats }) => floats?.followsText === false);
  if (reach) return Math.min(...gaps.map(Math.abs)) < PAGE_HEIGHT;
  return (
    a.top + Math.min(...gaps) < b.bottom + lower.slack - TOUCH &&
    a.bottom + Math.max(...gaps) + upper.slack > b.top + TOUCH
  );
}

const levelOf = ({ floats }: Placed): number => floats?.level ?? 0;

/** Follows a document's paragraphs, tables and drawings. */
export class Flow {
  private readonly placed: Placed[] = [];
  private depth: Depth = { least: 0, most: 0 };
  /** The height of the open paragraph so far. */
  private height: Depth = { least: 0, most: 0 };
  private readonly rows: { top: Depth; bottom: Depth }[] = [];
  private paragraphs = 0;
  private cells = 0;

  addText({ length }: string): void {
    this.height.most += (length / LINE.letters) * LINE.most;
  }

  breakLine(): void {
    this.height.most += LINE.most;
  }

  add(drawing: Anchored): void {
    const { layers, floats } = drawing;
    const spot =
      floats?.across && floats.down
        ? [this.paragraphs, floats.across, floats.down].join()
        : `alone ${this.placed.length}`;
    const slack = floats?.down === "paragraph" ? 0 : this.height.most;
    const cell = this.rows.length > 0 ? this.cells : 0;
    this.placed.push({ ...drawing, spot, depth: this.depth, slack, cell });
    const height = layers.reduce(
      (most, { within }) => Math.max(most, boxOf(within).bottom || 0),
      0,
    );
    if (!floats) this.height.least = Math.max(this.height.least, height);
    if (!floats || floats.isWrapped) this.height.most += height;
  }

  endParagraph(): void {
    this.depth = {
      least: this.depth.least + Math.max(LINE.least, this.height.least),
      most: this.depth.most + LINE.most + this.height.most,
    };
    this.height = { least: 0, most: 0 };
    this.paragraphs++;
  }

  startRow(): void {
    this.rows.push({ top: this.depth, bottom: this.depth });
  }

  endCell(): void {
    const row = this.rows.at(-1);
    if (!row) return;
    row.bottom = {
      least: Math.max(row.bottom.least, this.depth.least),
      most: Math.max(row.bottom.most, this.depth.most),
    };
    this.depth = row.top;
    this.cells++;
  }

  endRow(): void {
    this.depth = this.rows.pop()?.bottom ?? this.depth;
  }

  names(views: Views): PictureNames {
    const all = this.placed.toSorted((a, b) => levelOf(a) - levelOf(b));
    const covers = all.flatMap((upper) =>
      upper.floats ? upper.layers.map((cover) => ({ upper, cover })) : [],
    );
    const isTooMany = covers.length * all.flatMap(({ layers }) => layers).length > MOST_PAIRS;
    const isInDoubt = (lower: Placed, picture: Drawn): boolean =>
      covers.some(
        ({ upper, cover }) =>
          upper.spot !== lower.spot &&
          levelOf(upper) >= levelOf(lower) &&
          (lower.floats || !upper.floats?.isWrapped) &&
          mayHide(upper, cover, lower, picture),
      );
    const spots = new Map<string, Drawn[]>();
    for (const lower of all) {
      const layers = spots.get(lower.spot) ?? [];
      spots.set(lower.spot, layers);
      for (const layer of lower.layers)
        layers.push(
          layer.picture && (isTooMany || isInDoubt(lower, layer))
            ? { ...layer, isObscured: true }
            : layer,
        );
    }
    return new Map([...spots.values()].flatMap((layers) => [...namePictures(layers, views)]));
  }
}
