// What the shapes of Word, Excel and PowerPoint paint.

import type { Matrix, Outline, Point } from "../media/geometry.ts";
import {
  chain,
  curve,
  inverse,
  moved,
  rectangle,
  rotation,
  roundedSquare,
  SQUARE,
  UNMOVED,
} from "../media/geometry.ts";
import type { Layer } from "../media/views.ts";
import type { Links } from "./links.ts";
import { linkIn } from "./links.ts";
import type { Drawn } from "./pictures.ts";
import { BLINDING, isNumber, lineIn, THICK_LINE } from "./pictures.ts";
import type { Tree } from "./xml.ts";
import { childOf, findIn, textIn } from "./xml.ts";

export const EMU_A_POINT = 12_700;
const [WHOLE, FULL_TURN] = [100_000, 21_600_000];
const GROUPS = ["grpSp", "wgp", "wpc", "lockedCanvas"];
const SHAPES = ["sp", "wsp", "pic", "cxnSp", "graphicFrame", "contentPart"];
const FILLS = ["noFill", "solidFill", "gradFill", "pattFill", "blipFill", "grpFill"];
const COLOURS: Record<string, string> = { bg1: "white", lt1: "white", tx1: "black", dk1: "black" };

export interface Part {
  links: Links;
  /** The placeholders that a shape takes after, the nearest first. */
  modelsOf?(shape: Tree): Tree[];
  /** Whether an animation brings a shape in. */
  isLate?(shape: Tree): boolean;
}

const isOn = (value = ""): boolean => value === "1" || value === "true";
const shareOf = (value = "0"): number =>
  Number.parseFloat(value) / (value.endsWith("%") ? 100 : WHOLE) || 0;
const propertiesOf = (shape: Tree): Tree | undefined => childOf(shape, "spPr", "grpSpPr");
const transformOf = (shape: Tree): Tree | undefined =>
  childOf(propertiesOf(shape), "xfrm") ?? childOf(shape, "xfrm");
const ownFillOf = (shape: Tree): Tree | undefined => childOf(propertiesOf(shape), ...FILLS);

function rectangleIn(
  transform: Tree | undefined,
  corner: string,
  size: string,
): Matrix | undefined {
  const { x = 0, y = 0 } = childOf(transform, corner)?.attributes ?? {};
  const { cx, cy } = childOf(transform, size)?.attributes ?? {};
  if (!(Number(cx) || Number(cy))) return undefined;
  return rectangle(Number(x), Number(y), Number(cx) || 1, Number(cy) || 1);
}

/** `anchor` is the rectangle that a document or sheet gives to a shape, whatever the shape says. */
function placeOf(transform: Tree | undefined, anchor?: Matrix): Matrix | undefined {
  const { rot = 0, flipH, flipV } = transform?.attributes ?? {};
  const own = rectangleIn(transform, "off", "ext");
  const box = anchor ?? own;
  if (!box) return undefined;
  const [width, , , height] = (Number(rot) && own) || box;
  const [across, down] = [isOn(flipH) ? -width : width, isOn(flipV) ? -height : height];
  return chain(
    rectangle(box[4] + box[0] / 2, box[5] + box[3] / 2, 1, 1),
    rotation((2 * Math.PI * Number(rot)) / FULL_TURN),
    rectangle(-across / 2, -down / 2, across, down),
  );
}

function freeOutline(geometry: Tree, [width, , , height]: Matrix): Outline | undefined {
  const rings: Point[][] = [];
  for (const { attributes, children } of childOf(geometry, "pathLst")?.children ?? []) {
    const [across, down] = [Number(attributes.w) || width, Number(attributes.h) || height];
    for (const step of children) {
      const points = step.children
        .slice(0, 3)
        .map(({ attributes: { x, y } }): Point => [Number(x) / across, Number(y) / down]);
      if (step.name === "arcTo" || points.flat().some(Number.isNaN)) return undefined;
      const ring = rings.at(-1) ?? [];
      if (step.name === "moveTo") rings.push(points);
      else
        ring.push(
          ...curve([...ring.slice(-1), ...(step.name === "close" ? ring.slice(0, 1) : points)]),
        );
    }
  }
  return rings.length > 0 ? { rings } : undefined;
}

/** In the unit square. Gives undefined for one that is not known. */
function outlineOf(geometry: Tree | undefined, size: Matrix): Outline | undefined {
  if (geometry?.name === "custGeom") return freeOutline(geometry, size);
  const { prst = "rect" } = geometry?.attributes ?? {};
  if (/^(rect|flowChartProcess)$/.test(prst)) return SQUARE;
  if (/^(ellipse|flowChartConnector)$/.test(prst)) return roundedSquare(0.5, 0.5);
  if (!/^(round|snip)\w*Rect$|^flowChartAlternateProcess$/.test(prst)) return undefined;
  const [width, , , height] = size;
  const bend = shareOf(findIn(geometry, "gd")?.attributes.fmla?.slice("val ".length) ?? "16667");
  const radius = Math.min(0.5, bend) * Math.min(width, height);
  return roundedSquare(radius / width, radius / height);
}

function paintOf(fill: Tree): Pick<Layer, "colour" | "opacity"> {
  const colours = childOf(fill, "gsLst")?.children ?? [fill];
  const opacities = colours.map((one) => shareOf(findIn(one, "alpha")?.attributes.val ?? "100%"));
  const { val = "" } = fill.children[0]?.attributes ?? {};
  return {
    colour: /^[\da-f]{6}$/i.test(val) ? `#${val}` : COLOURS[val],
    // A fade is as clear as its stops are on the whole.
    opacity: opacities.reduce((sum, opacity) => sum + opacity / opacities.length, 0),
  };
}

/** The rectangle that is left when an element's shares are taken off the unit square's sides. */
function inset(sides: Tree | undefined): Matrix {
  const [l = 0, t = 0, r = 0, b = 0] = [..."ltrb"].map((side) => shareOf(sides?.attributes[side]));
  return rectangle(l, t, 1 - l - r, 1 - t - b);
}

function isBlinding({ name, attributes: { bright, contrast, amt } }: Tree): boolean {
  if (name === "lum") return Math.max(Math.abs(shareOf(bright)), -shareOf(contrast)) >= BLINDING;
  if (name === "alphaModFix") return shareOf(amt ?? "100%") < 0.05;
  return ["blur", "biLevel", "clrRepl", "fillOverlay"].includes(name);
}

function pictureOf(fill: Tree, place: Matrix, links: Links): Omit<Drawn, "within"> | undefined {
  const blip = childOf(fill, "blip");
  // A tiled picture is a texture.
  if (!blip || childOf(fill, "tile")) return undefined;
  const whole = chain(
    place,
    inset(findIn(fill, "fillRect")),
    inverse(inset(childOf(fill, "srcRect"))),
  );
  return {
    element: blip.place,
    picture: { file: links.get(linkIn(blip.attributes)) ?? "lost.png", place: whole },
    isGrey: Boolean(childOf(blip, "grayscl", "duotone")),
    isObscured: blip.children.some(isBlinding) || undefined,
  };
}

/** `parent` takes a group's measures to the page's, `fill` is the group's, and `unit` is an EMU on the page. */
interface Setting {
  parent?: Matrix;
  anchor?: Matrix;
  fill?: Tree;
  unit?: number;
}

function shapeLayers(shape: Tree, part: Part, setting: Setting): Drawn[] {
  const models = [shape, ...(part.modelsOf?.(shape) ?? [])];
  const inherited = (read: (model: Tree) => Tree | undefined): Tree | undefined =>
    models.map(read).find(Boolean);
  const transform = inherited(transformOf);
  const own = placeOf(transform, setting.anchor);
  const place = chain(setting.parent ?? UNMOVED, own ?? UNMOVED);
  const geometry = inherited((model) => childOf(propertiesOf(model), "prstGeom", "custGeom"));
  const outline = outlineOf(geometry, rectangleIn(transform, "off", "ext") ?? UNMOVED);
  const area = { within: [moved(outline ?? SQUARE, place)], isRough: !outline || undefined };

  const styled = childOf(childOf(shape, "style"), "fillRef");
  const given = childOf(shape, "blipFill") ?? inherited(ownFillOf);
  const fill =
    given?.name === "grpFill"
      ? setting.fill
      : (given ?? (Number(styled?.attributes.idx) > 0 ? styled : undefined));
  const picture = fill?.name === "blipFill" && pictureOf(fill, place, part.links);
  if (picture) return [{ ...area, ...picture, isAdrift: !own, isLate: part.isLate?.(shape) }];
  if (!own) return [];

  const table = findIn(shape, "tbl");
  const isInk = shape.name === "contentPart";
  const hasFilledCell = findIn(table, "tcPr", (cell) => Boolean(childOf(cell, "solidFill")));
  const isBanded = isOn(childOf(table, "tblPr")?.attributes.bandRow);
  if (isInk || hasFilledCell || isBanded) return [{ ...area, isRough: true }];

  const words = textIn(childOf(shape, "txBody", "txbx") ?? { ...shape, children: [] }).trim();
  const isLine = /^line|Connector\d/.test(geometry?.attributes.prst ?? "");
  if (fill && fill.name !== "noFill" && !isLine)
    return [{ ...area, ...paintOf(fill), isNumbered: isNumber(words) }];
  const pen = childOf(propertiesOf(shape), "ln");
  const isInked = childOf(pen, ...FILLS) ?? childOf(childOf(shape, "style"), "lnRef");
  if (words || !isInked || isInked.name === "noFill" || isInked.attributes.idx === "0") return [];
  const width = Number(pen?.attributes.w) || EMU_A_POINT;
  const isSolid = width >= THICK_LINE * EMU_A_POINT && (isLine || geometry?.name === "custGeom");
  return [lineIn(moved(SQUARE, place), width * (setting.unit ?? 1), isSolid)];
}

/** What an element and all that is in it paint, from the back to the front. */
export function layersOf(tree: Tree, part: Part, setting: Setting = {}): Drawn[] {
  const about = childOf(tree, "cNvPr") ?? childOf(tree.children[0], "cNvPr");
  if (tree.name === "Fallback" || tree.name === "bg" || isOn(about?.attributes.hidden)) return [];
  if (SHAPES.includes(tree.name) || tree.name === "blipFill") {
    const shape = tree.name === "blipFill" ? { ...tree, children: [tree] } : tree;
    return shapeLayers(shape, part, setting);
  }
  if (!GROUPS.includes(tree.name))
    return tree.children.flatMap((child) => layersOf(child, part, setting));
  const transform = transformOf(tree);
  const place = placeOf(transform, setting.anchor);
  const inner = rectangleIn(transform, "chOff", "chExt");
  const [, , , , x, y] = setting.anchor ?? UNMOVED;
  const parent = chain(
    setting.parent ?? UNMOVED,
    place && inner ? chain(place, inverse(inner)) : rectangle(x, y, 1, 1),
  );
  const fill = ownFillOf(tree);
  const within = {
    parent,
    unit: setting.unit,
    fill: fill?.name === "grpFill" ? setting.fill : fill,
  };
  const layers = tree.children.flatMap((child) =>
    child === propertiesOf(tree) ? [] : layersOf(child, part, within),
  );
  return part.isLate?.(tree) ? layers.map((layer) => ({ ...layer, isLate: true })) : layers;
}
