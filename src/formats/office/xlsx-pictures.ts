import { pictureSpan } from "../document/paragraphs.ts";
import type { Matrix, Point } from "../media/geometry.ts";
import { rectangle } from "../media/geometry.ts";
import type { Views } from "../media/views.ts";
import type { Archive } from "./archive.ts";
import { EMU_A_POINT, layersOf } from "./drawingml.ts";
import { linkIn, linksOf } from "./links.ts";
import { namePictures } from "./pictures.ts";
import { Ruler } from "./ruler.ts";
import type { Tree } from "./xml.ts";
import { childOf, elementsOf, treesOf, walk } from "./xml.ts";

// The pictures of a sheet, which float above it or stand in its cells.

export interface SheetPicture {
  line: number;
  column: number;
  markdown: string;
}

/** Columns are measured in digits, and rows in points. */
const [USUAL_WIDTH, USUAL_HEIGHT] = [9.14, 15];
const EMU_A_DIGIT = 66_675;
const ANCHORS = ["twoCellAnchor", "oneCellAnchor", "absoluteAnchor"];
/** A picture that was dragged into place may start this many points above its row. */
const OVERHANG = 8;

interface Grid {
  columns: Ruler;
  rows: Ruler;
}

function gridOf(sheet: string): Grid {
  const gridWith = (width: number, height: number): Grid => ({
    columns: new Ruler(width * EMU_A_DIGIT),
    rows: new Ruler(height * EMU_A_POINT),
  });
  let grid = gridWith(USUAL_WIDTH, USUAL_HEIGHT);
  walk(sheet, {
    open(name, { defaultColWidth, defaultRowHeight, min, max, width, r, ht, hidden = "" }) {
      const shown = /1|true/.test(hidden) ? 0 : 1;
      if (name === "sheetFormatPr")
        grid = gridWith(
          Number(defaultColWidth) || USUAL_WIDTH,
          Number(defaultRowHeight) || USUAL_HEIGHT,
        );
      if (name === "col" && min && max && width)
        grid.columns.set(Number(min) - 1, Number(max), shown * Number(width) * EMU_A_DIGIT);
      if (name === "row" && r && (ht || !shown))
        grid.rows.set(Number(r) - 1, Number(r), shown * Number(ht ?? 0) * EMU_A_POINT);
    },
  });
  return grid;
}

const numberIn = (corner: Tree | undefined, name: string): number =>
  Number(childOf(corner, name)?.text) || 0;

function rectangleOf(anchor: Tree, { columns, rows }: Grid): Matrix | undefined {
  const pointOf = (corner: Tree | undefined): Point => [
    columns.startOf(numberIn(corner, "col")) + numberIn(corner, "colOff"),
    rows.startOf(numberIn(corner, "row")) + numberIn(corner, "rowOff"),
  ];
  const [position, end] = [childOf(anchor, "pos")?.attributes, childOf(anchor, "to")];
  const [x, y] = position
    ? [Number(position.x), Number(position.y)]
    : pointOf(childOf(anchor, "from"));
  const { cx, cy } = childOf(anchor, "ext")?.attributes ?? {};
  const [right, bottom] = end ? pointOf(end) : [x + Number(cx), y + Number(cy)];
  return right > x && bottom > y ? rectangle(x, y, right - x, bottom - y) : undefined;
}

export async function floatingPictures(
  archive: Archive,
  part: string,
  sheet: string,
  views: Views,
): Promise<SheetPicture[]> {
  const parts = [...(await linksOf(archive, part)).values()];
  const drawing = parts.find((link) => /drawings\/[^/]*\.xml$/.test(link));
  if (!drawing) return [];
  const links = await linksOf(archive, drawing);
  const grid = gridOf(sheet);
  const anchors = treesOf(await archive.read(drawing), ...ANCHORS);
  const drawn = anchors.map((anchor) => ({
    corner: childOf(anchor, "from"),
    layers: layersOf(anchor, { links }, { anchor: rectangleOf(anchor, grid) }),
  }));
  const names = namePictures(
    drawn.flatMap(({ layers }) => layers),
    views,
  );
  return drawn.flatMap(({ corner, layers }) => {
    const [row, top] = [numberIn(corner, "row"), numberIn(corner, "rowOff")];
    const height = grid.rows.startOf(row + 1) - grid.rows.startOf(row);
    const isBelow = top > 0 && top + OVERHANG * EMU_A_POINT > height;
    const cell = { line: row + 1 + Number(isBelow), column: numberIn(corner, "col") };
    return layers.flatMap(({ element }) => {
      const name = names.get(element);
      return name ? { ...cell, markdown: pictureSpan(name).text } : [];
    });
  });
}

/** The pictures that stand in cells, as Markdown, by the cells' `vm` less one. */
export async function cellPictures(archive: Archive): Promise<string[]> {
  const part = "xl/richData/richValueRel.xml";
  const links = await linksOf(archive, part);
  const names = elementsOf(await archive.read(part), "rel").map((rel) => links.get(linkIn(rel)));
  // A rich value that is a picture starts with the place of its link.
  const values: number[][] = [];
  walk(await archive.read("xl/richData/rdrichvalue.xml"), {
    open: (name) => name === "rv" && values.push([]),
    text: (text, path) => path.at(-1) === "v" && values.at(-1)?.push(Number(text)),
  });
  const metadata = await archive.read("xl/metadata.xml");
  const blocks = elementsOf(metadata, "rvb");
  return elementsOf(/<valueMetadata.*<\/valueMetadata>/s.exec(metadata)?.[0] ?? "", "rc").map(
    ({ v }) => {
      const name = names[values[Number(blocks[Number(v)]?.i)]?.[0] ?? -1];
      return name ? `![](<${name}>)` : "";
    },
  );
}
