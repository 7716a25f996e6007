// What the shapes of an OpenDocument file paint, in points.

import { imageSize } from "image-size";
import { densityOf } from "../media/density.ts";
import type { Matrix, Outline } from "../media/geometry.ts";
import {
  chain,
  inverse,
  moved,
  rectangle,
  rotation,
  roundedSquare,
  SQUARE,
  UNMOVED,
} from "../media/geometry.ts";
import { pointsIn } from "./lengths.ts";
import type { OdfStyles } from "./odf-styles.ts";
import type { Drawn } from "./pictures.ts";
import { BLINDING, isNumber, lineIn, THICK_LINE } from "./pictures.ts";
import type { Attributes, Tree } from "./xml.ts";
import { childOf, textIn } from "./xml.ts";

const LINES = ["line", "connector", "polyline"];
export const ODF_SHAPES = [
  ..."g frame custom-shape rect ellipse circle polygon regular-polygon path caption".split(" "),
  ...LINES,
];
const USUAL_DENSITY = 96;

export interface OdfPart {
  styles: OdfStyles;
  /** The bytes of the pictures that may be cropped. */
  files: Map<string, Buffer>;
  /** The ids of the shapes that an animation brings in. */
  entering: Set<string | undefined>;
}

const shareOf = (percent = "0"): number => Number.parseFloat(percent) / 100;

export function graphicsOf(
  { attributes }: Pick<Tree, "attributes">,
  styles: OdfStyles,
): Attributes {
  return styles.propertiesOf(
    attributes["draw:style-name"] ?? attributes["presentation:style-name"],
  );
}

function placeOf({ attributes }: Tree): Matrix {
  const [x = 0, y = 0, width, height] = ["x", "y", "width", "height"].map((side) =>
    pointsIn(attributes[`svg:${side}`]),
  );
  const steps = (attributes["draw:transform"] ?? "").slice(0, 500).matchAll(/(\w+) ?\(([^)]*)\)/g);
  const moves = [...steps].map(([, name, given = ""]): Matrix => {
    const values = given.trim().split(/[\s,]+/);
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = values.map((value) => pointsIn(value));
    if (name === "translate") return rectangle(a, b, 1, 1);
    if (name === "rotate") return rotation(-a);
    if (name === "scale") return rectangle(0, 0, a, b || a);
    if (name === "skewX") return [1, 0, -Math.tan(a), 1, 0, 0];
    return name === "skewY" ? [1, -Math.tan(a), 0, 1, 0, 0] : [a, b, c, d, e, f];
  });
  return chain(...moves.reverse(), rectangle(x, y, width || 1, height || 1));
}

function outlineOf(shape: Tree): Outline | undefined {
  const type = childOf(shape, "enhanced-geometry")?.attributes["draw:type"] ?? shape.name;
  if (/^(ooxml-)?(ellipse|circle)$/.test(type)) return roundedSquare(0.5, 0.5);
  return /^(ooxml-)?(round-?)?rect(angle)?$|^frame$|process$/i.test(type) ? SQUARE : undefined;
}

/** A crop is given in lengths of the picture at its own size. Gives undefined if that is not known. */
function cropOf(
  clip: string | undefined,
  bytes: Buffer | undefined,
  place: Matrix,
): Matrix | undefined {
  const sides = clip?.match(/-?[\d.]+[a-z]*/g) ?? [];
  const [top = 0, right = 0, bottom = 0, left = 0] = sides.map((side) => pointsIn(side));
  if (!(top || right || bottom || left)) return UNMOVED;
  try {
    if (!bytes) return undefined;
    const [pixels, stated] = [imageSize(bytes), densityOf(bytes)];
    const [across, down] = stated ?? [USUAL_DENSITY, USUAL_DENSITY];
    const [width, height] = [(72 * pixels.width) / across, (72 * pixels.height) / down];
    const [shownWidth, shownHeight] = [width - left - right, height - top - bottom];
    // With no density stated, the host's screen gave one. The usual one must then fit the frame.
    const stretch =
      (shownWidth / shownHeight) *
      (Math.hypot(place[2], place[3]) / Math.hypot(place[0], place[1]));
    if (!(shownWidth > 0 && shownHeight > 0) || (!stated && Math.abs(stretch - 1) > 0.03))
      return undefined;
    return rectangle(left / width, top / height, shownWidth / width, shownHeight / height);
  } catch {
    return undefined;
  }
}

function picturesIn(frame: Tree, place: Matrix, graphics: Attributes, part: OdfPart): Drawn[] {
  // A frame may hold the same picture again, in a plainer form.
  const image = frame.children.findLast(
    ({ name, attributes }) => name === "image" && attributes["xlink:href"],
  );
  const file = image?.attributes["xlink:href"];
  if (!file) return [];
  const crop = cropOf(graphics["fo:clip"], part.files.get(file), place);
  const mirror = graphics["style:mirror"] ?? "";
  const [x, y] = [Number(mirror.includes("horizontal")), Number(mirror.includes("vertical"))];
  const whole = chain(place, rectangle(x, y, 1 - 2 * x, 1 - 2 * y), inverse(crop ?? UNMOVED));
  const isObscured =
    !crop ||
    Math.abs(shareOf(graphics["draw:luminance"])) >= BLINDING ||
    shareOf(graphics["draw:contrast"]) <= -BLINDING ||
    graphics["draw:color-mode"] === "mono" ||
    Boolean(childOf(frame, "contour-polygon", "contour-path"));
  return [
    {
      within: [moved(SQUARE, place)],
      element: image.place,
      picture: { file, place: whole },
      isGrey: graphics["draw:color-mode"] === "greyscale",
      isObscured: isObscured || undefined,
    },
  ];
}

function shapeLayers(shape: Tree, origin: Matrix, part: OdfPart): Drawn[] {
  const graphics = graphicsOf(shape, part.styles);
  const place = chain(origin, placeOf(shape));
  if (childOf(shape, "table")) return [{ within: [moved(SQUARE, place)], isRough: true }];
  // The picture of a sound is only the button that plays it.
  if (childOf(shape, "plugin")) return [];
  if (childOf(shape, "image")) return picturesIn(shape, place, graphics, part);
  const words = textIn(shape).trim();
  const background = graphics["fo:background-color"]?.match(/^#.*/)?.[0];
  const fill = graphics["draw:fill"] ?? (shape.name === "frame" && !background ? "none" : "solid");
  if (fill !== "none" && !LINES.includes(shape.name)) {
    const outline = outlineOf(shape);
    return [
      {
        within: [moved(outline ?? SQUARE, place)],
        isRough: !outline || undefined,
        colour: fill === "solid" ? (graphics["draw:fill-color"] ?? background) : undefined,
        opacity: shareOf(graphics["draw:opacity"] ?? "100"),
        isNumbered: isNumber(words),
      },
    ];
  }
  if (words || shape.name === "frame" || graphics["draw:stroke"] === "none") return [];
  const ends = [1, 2].map((end): [number, number] => [
    pointsIn(shape.attributes[`svg:x${end}`]),
    pointsIn(shape.attributes[`svg:y${end}`]),
  ]);
  const path = shape.attributes["svg:x1"] ? moved({ rings: [ends] }, origin) : moved(SQUARE, place);
  const width = pointsIn(graphics["svg:stroke-width"]) || 1;
  return [lineIn(path, width, width >= THICK_LINE && !outlineOf(shape))];
}

/** What a shape and all that is in it paint, from the back to the front. */
export function odfLayersOf(tree: Tree, part: OdfPart, origin = UNMOVED): Drawn[] {
  const { name, attributes, children } = tree;
  if (/none|printer/.test(attributes["draw:display"] ?? "")) return [];
  const isShape = name !== "g" && ODF_SHAPES.includes(name);
  // What stands in a text box is measured from a line of its text.
  const inner = children
    .flatMap((child) => odfLayersOf(child, part, origin))
    .flatMap((layer) => (!isShape ? layer : layer.picture ? { ...layer, isAdrift: true } : []));
  const layers = (isShape ? shapeLayers(tree, origin, part) : []).concat(inner);
  const isLate = part.entering.has(attributes["xml:id"] ?? attributes["draw:id"] ?? "");
  return isLate ? layers.map((layer) => ({ ...layer, isLate })) : layers;
}
