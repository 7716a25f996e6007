// The pictures of a Word document, with what floats over them.

import { chain, inverse, moved, rectangle, SQUARE } from "../media/geometry.ts";
import type { Views } from "../media/views.ts";
import { EMU_A_POINT, layersOf } from "./drawingml.ts";
import type { Anchored } from "./flow.ts";
import { Flow } from "./flow.ts";
import { pointsIn } from "./lengths.ts";
import type { Links } from "./links.ts";
import { linkIn } from "./links.ts";
import type { Drawn, PictureNames } from "./pictures.ts";
import type { Tree } from "./xml.ts";
import { childOf, findIn, walkTrees } from "./xml.ts";

const IN_POINTS = rectangle(0, 0, 1 / EMU_A_POINT, 1 / EMU_A_POINT);
const OLD_SHAPES = ["shape", "rect", "roundrect", "oval", "image", "group"];
const DRAWINGS = ["drawing", "pict", "object"];
/** Word's own levels stay below this. */
const BEHIND = -(2 ** 33);

function drawingOf(drawing: Tree, links: Links): Anchored {
  const anchor = childOf(drawing, "anchor");
  const [across, down] = ["positionH", "positionV"].map((name) => {
    const position = childOf(anchor, name);
    const offset = childOf(position, "posOffset");
    return { from: position?.attributes.relativeFrom, offset: offset && Number(offset.text) };
  });
  const { cx, cy } = findIn(drawing, "extent")?.attributes ?? {};
  const layers = layersOf(
    drawing,
    { links },
    {
      parent: IN_POINTS,
      unit: 1 / EMU_A_POINT,
      anchor: rectangle(across?.offset || 0, down?.offset || 0, Number(cx) || 1, Number(cy) || 1),
    },
  );
  if (!anchor) return { layers };
  const { behindDoc = "", relativeHeight } = anchor.attributes;
  const isWrapped = !childOf(anchor, "wrapNone");
  const isBehind = /1|true/.test(behindDoc) && !isWrapped;
  return {
    layers,
    floats: {
      across: across?.offset === undefined ? undefined : across.from,
      down: down?.offset === undefined ? undefined : down.from,
      followsText: /paragraph|line/.test(down?.from ?? ""),
      isWrapped,
      level: 1 + (Number(relativeHeight) || 0) + (isBehind ? BEHIND : 0),
    },
  };
}

/** A shape as Word wrote it until 2007, and still does for some pasted pictures. */
function oldDrawingOf(shape: Tree, links: Links): Anchored {
  const style: Record<string, string | undefined> = Object.fromEntries(
    (shape.attributes.style ?? "").split(";").map((rule) => rule.trim().split(":")),
  );
  const [x = 0, y = 0, width, height] = ["margin-left", "margin-top", "width", "height"].map(
    (name) => pointsIn(style[name]),
  );
  const place = rectangle(x, y, width || 1, height || 1);
  const within = [moved(SQUARE, place)];
  const pictureOf = (image: Tree): Drawn => {
    const [left = 0, top = 0, right = 0, bottom = 0] = ["left", "top", "right", "bottom"].map(
      (side) => {
        const share = image.attributes[`crop${side}`] ?? "0";
        return Number.parseFloat(share) / (share.endsWith("f") ? 2 ** 16 : 1);
      },
    );
    const crop = rectangle(left, top, 1 - left - right, 1 - top - bottom);
    const file = links.get(linkIn(image.attributes)) ?? "lost.png";
    return { within, element: image.place, picture: { file, place: chain(place, inverse(crop)) } };
  };
  const layersIn = (part: Tree): Drawn[] => {
    const image = childOf(part, "imagedata");
    if (image) return [{ ...pictureOf(image), isAdrift: part !== shape }];
    if (part.name === "group") return part.children.flatMap(layersIn);
    const isFilled = OLD_SHAPES.includes(part.name) && !/^f/.test(part.attributes.filled ?? "");
    return isFilled ? [{ within }] : [];
  };
  const floats = {
    followsText: /text|line/.test(style["mso-position-vertical-relative"] ?? "text"),
    isWrapped: Boolean(findIn(shape, "wrap")?.attributes.type),
    level: Number(style["z-index"]) || 1,
  };
  return { layers: layersIn(shape), floats: style.position === "absolute" ? floats : undefined };
}

function drawingsIn(tree: Tree, links: Links): Anchored[] {
  if (tree.name === "Fallback") return [];
  const own =
    tree.name === "drawing"
      ? [drawingOf(tree, links)]
      : DRAWINGS.includes(tree.name)
        ? tree.children.map((shape) => oldDrawingOf(shape, links))
        : [];
  // A text box may hold drawings of its own, which lie on it.
  const floats = own[0]?.floats;
  const inner = tree.children.flatMap((child) => drawingsIn(child, links));
  if (!floats) return own.concat(inner);
  const onIt = { ...floats, across: undefined, down: undefined, level: floats.level + 0.5 };
  return own.concat(inner.map(({ layers }) => ({ layers, floats: onIt })));
}

export function picturesOfDocx(document: string, links: Links, views: Views): PictureNames {
  if (!/blip|imagedata/.test(document)) return new Map();
  const flow = new Flow();
  walkTrees(document, DRAWINGS, {
    tree(tree, path) {
      if (["Fallback", "del", "moveFrom"].some((name) => path.includes(name))) return;
      for (const drawing of drawingsIn(tree, links)) flow.add(drawing);
    },
    open: (name) => name === "tr" && flow.startRow(),
    text: (text, path) => path.at(-1) === "t" && flow.addText(text),
    close(name) {
      if (name === "br") flow.breakLine();
      if (name === "p") flow.endParagraph();
      if (name === "tc") flow.endCell();
      if (name === "tr") flow.endRow();
    },
  });
  return flow.names(views);
}
