import { createRequire } from "node:module";
import { createCanvas, GlobalFonts, loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import { ROOT } from "../base/root.ts";
import { oneLine } from "../base/text.ts";
import { INK, type Lettering, type Picture, SMALLEST, WIDTH } from "./picture.ts";

type Pen = SKRSContext2D;

// Bundled, for a machine with no fonts. The canvas takes the letters that it lacks from those of the system.
for (const font of ["DejaVuSans", "DejaVuSans-Bold"]) {
  GlobalFonts.registerFromPath(
    createRequire(ROOT).resolve(`dejavu-fonts-ttf/ttf/${font}.ttf`),
    font,
  );
}

function outlineOf(pen: Pen, sign: string): string {
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxRight } =
    pen.measureText(sign);
  return [width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxRight].join();
}

/** A sign that the font lacks is drawn as the same box as one that Unicode never assigns. */
function canDraw(pen: Pen, sign: string): boolean {
  return sign <= "~" || outlineOf(pen, sign) !== outlineOf(pen, "\uffff");
}

/** The text in signs that some font has, unless that would lose a letter. Symbols are left out, and fancy letters made plain. */
function drawable(pen: Pen, text: string): string | undefined {
  // Stacked accents would spill over the rows around them.
  const signs = [...oneLine(text).replace(/(\p{M}{2})\p{M}+/gu, "$1")].slice(0, 100);
  const drawn = signs.flatMap((sign) => (canDraw(pen, sign) ? sign : [...sign.normalize("NFKC")]));
  const lost = drawn.filter((sign) => !canDraw(pen, sign));
  if (lost.some((sign) => /[\p{L}\p{N}]/u.test(sign))) return undefined;
  return oneLine(drawn.filter((sign) => !lost.includes(sign)).join("")) || undefined;
}

/** Text that is too long gets smaller before it is cut. */
function write(
  pen: Pen,
  texts: string | string[],
  x: number,
  y: number,
  lettering: Lettering,
): void {
  const { size, color = INK.text, isBold, align = "left", room = WIDTH } = lettering;
  const fontOf = (pixels: number): string =>
    `${pixels}px ${isBold ? "DejaVuSans-Bold" : "DejaVuSans"}`;
  Object.assign(pen, {
    font: fontOf(size),
    fillStyle: color,
    textAlign: align,
    textBaseline: "middle",
  });
  let shown =
    [texts]
      .flat()
      .map((text) => drawable(pen, text))
      .find(Boolean) ?? "";
  pen.font = fontOf(
    Math.max(SMALLEST, Math.min(size, Math.floor((size * room) / pen.measureText(shown).width))),
  );

  const signs = [...shown];
  while (signs.length > 1 && pen.measureText(shown).width > room) {
    signs.pop();
    shown = `${signs.join("").trimEnd()}…`;
  }
  pen.fillText(shown, x, y);
}

export function fillBox(
  pen: Pen,
  color: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function stroke(pen: Pen, color: string, width: number, points: [number, number][]): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineJoin: "round", lineCap: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

export async function toPng({ height, shapes }: Picture): Promise<Buffer> {
  const canvas = createCanvas(WIDTH, height);
  const pen = canvas.getContext("2d");
  for (const shape of shapes) {
    if ("box" in shape) fillBox(pen, ...shape.box);
    else if ("line" in shape) stroke(pen, ...shape.line);
    else if ("text" in shape) write(pen, ...shape.text);
    else pen.drawImage(await loadImage(Buffer.from(shape.svg)), 0, 0, WIDTH, height);
  }
  return canvas.encode("png");
}
