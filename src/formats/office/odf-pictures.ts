// The pictures of an OpenDocument text, sheet or show, with what lies on them.

import { moved, rectangle, SQUARE } from "../media/geometry.ts";
import type { Views } from "../media/views.ts";
import type { Archive } from "./archive.ts";
import type { Anchored } from "./flow.ts";
import { Flow } from "./flow.ts";
import { pointsIn } from "./lengths.ts";
import type { OdfPart } from "./odf-drawing.ts";
import { graphicsOf, ODF_SHAPES, odfLayersOf } from "./odf-drawing.ts";
import type { OdfStyles } from "./odf-styles.ts";
import { isAside } from "./odf-text.ts";
import type { Drawn, PictureNames } from "./pictures.ts";
import { namePictures } from "./pictures.ts";
import { Ruler } from "./ruler.ts";
import type { Tree } from "./xml.ts";
import { walk, walkTrees } from "./xml.ts";

const BEHIND = -(2 ** 33);
const isShown = (path: string[]): boolean =>
  path[1] === "body" && !isAside(path) && !path.includes("notes");
const levelOf = ({ attributes }: Tree): number => Number(attributes["draw:z-index"]) || 0;

function anchored(shape: Tree, part: OdfPart): Anchored {
  const anchor = shape.attributes["text:anchor-type"] ?? "as-char";
  if (anchor === "as-char") {
    const attributes = { ...shape.attributes, "svg:x": "0", "svg:y": "0" };
    return { layers: odfLayersOf({ ...shape, attributes }, part) };
  }
  const graphics = graphicsOf(shape, part.styles);
  const [across, down] = ["horizontal", "vertical"].map((way) => ({
    isMeasured: graphics[`style:${way}-pos`]?.startsWith("from-"),
    from: graphics[`style:${way}-rel`] ?? anchor,
  }));
  const isWrapped = (graphics["style:wrap"] ?? "run-through") !== "run-through";
  const isBehind = graphics["style:run-through"] === "background" && !isWrapped;
  return {
    layers: odfLayersOf(shape, part),
    floats: {
      across: across?.isMeasured ? across.from : undefined,
      down: down?.isMeasured ? down.from : undefined,
      followsText: anchor !== "page" && !down?.from.startsWith("page"),
      isWrapped,
      level: 1 + levelOf(shape) + (isBehind ? BEHIND : 0),
    },
  };
}

function inText(xml: string, part: OdfPart, views: Views): PictureNames {
  const flow = new Flow();
  walkTrees(xml, ODF_SHAPES, {
    tree: (shape, path) => isShown(path) && flow.add(anchored(shape, part)),
    open: (name) => name === "table-row" && flow.startRow(),
    text: (text) => flow.addText(text.trim()),
    close(name) {
      if (name === "line-break") flow.breakLine();
      if (name === "p" || name === "h") flow.endParagraph();
      if (name === "table-cell") flow.endCell();
      if (name === "table-row") flow.endRow();
    },
  });
  return flow.names(views);
}

/** A shape in a cell is measured from that cell's corner. */
function onSheets(xml: string, part: OdfPart, views: Views): PictureNames {
  const sheets: { level: number; layers: Drawn[] }[][] = [];
  let columns = new Ruler(0);
  const at = { column: 0, nextColumn: 0, top: 0, nextTop: 0 };
  walkTrees(xml, ODF_SHAPES, {
    open(name, attributes) {
      const style = (): Record<string, string | undefined> =>
        attributes["table:visibility"]
          ? {}
          : part.styles.propertiesOf(attributes["table:style-name"]);
      const times = (what: string): number =>
        Number(attributes[`table:number-${what}-repeated`]) || 1;
      if (name === "table") {
        sheets.push([]);
        columns = new Ruler(0);
        Object.assign(at, { column: 0, nextColumn: 0, top: 0, nextTop: 0 });
      } else if (name === "table-row") {
        const height = times("rows") * pointsIn(style()["style:row-height"]);
        Object.assign(at, { nextColumn: 0, top: at.nextTop, nextTop: at.nextTop + height });
      } else if (name === "table-column" || name.endsWith("table-cell")) {
        [at.column, at.nextColumn] = [at.nextColumn, at.nextColumn + times("columns")];
        if (name === "table-column")
          columns.set(at.column, at.nextColumn, pointsIn(style()["style:column-width"]));
      }
    },
    tree(shape, path) {
      const corner = path.includes("table-row")
        ? rectangle(columns.startOf(at.column), at.top, 1, 1)
        : undefined;
      if (isShown(path))
        sheets.at(-1)?.push({ level: levelOf(shape), layers: odfLayersOf(shape, part, corner) });
    },
  });
  const stacks = sheets.map((shapes) =>
    shapes.sort((a, b) => a.level - b.level).flatMap(({ layers }) => layers),
  );
  return new Map(stacks.flatMap((layers) => [...namePictures(layers, views)]));
}

function onSlides(xml: string, part: OdfPart, views: Views): PictureNames {
  const slides: { master?: string; layers: Drawn[][] }[] = [];
  walkTrees(xml, ODF_SHAPES, {
    open: (name, attributes) =>
      name === "page" && slides.push({ master: attributes["draw:master-page-name"], layers: [] }),
    tree: (shape, path) => isShown(path) && slides.at(-1)?.layers.push(odfLayersOf(shape, part)),
  });
  return new Map(
    slides.flatMap(({ master, layers }) => {
      const { "fo:page-width": width, "fo:page-height": height } = part.styles.pageOf(master);
      const page = moved(SQUARE, rectangle(0, 0, pointsIn(width), pointsIn(height)));
      return [...namePictures(layers.flat(), views, width && height ? page : undefined)];
    }),
  );
}

export async function picturesOfOdf(
  archive: Archive,
  xml: string,
  kind: string | undefined,
  styles: OdfStyles,
  views: Views,
): Promise<PictureNames> {
  if (!xml.includes(":image")) return new Map();
  const part: OdfPart = { styles, files: new Map(), entering: new Set() };
  const cropped = new Set<string>();
  let [isCropped, isEntrance] = [false, false];
  walk(xml, {
    open(name, attributes) {
      const { "presentation:preset-class": preset, "smil:targetElement": target } = attributes;
      if (preset) isEntrance = preset === "entrance";
      if (target && isEntrance) part.entering.add(target);
      if (name === "frame")
        isCropped = /[1-9]/.test(graphicsOf({ attributes }, styles)["fo:clip"] ?? "");
      if (name === "image" && isCropped) cropped.add(attributes["xlink:href"] ?? "");
    },
  });
  for (const file of cropped) part.files.set(file, await archive.bytes(file));
  const read = kind === "spreadsheet" ? onSheets : kind === "presentation" ? onSlides : inText;
  return read(xml, part, views);
}
