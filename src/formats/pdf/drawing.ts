// What a page draws besides the places of its text: pictures, and the colours that mark an answer.

import { createHash } from "node:crypto";
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";
import * as z from "zod";
import type { Box } from "../media/geometry.ts";
import { areaOf, boxOf, moved, overlap, rectangle, SQUARE } from "../media/geometry.ts";
import type { Layer, Views } from "../media/views.ts";
import { BACKDROP } from "../media/views.ts";
import { Painter } from "./layers.ts";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

export interface Drawing {
  pictures: (Box & { name: string })[];
  fills: (Box & { colour: string })[];
  /** The colour of each letter, in the order of the text. */
  inks: string[];
}

/** Where a PDF's pictures go, and how each is seen. */
export interface Album {
  files: Map<string, Buffer>;
  views: Views;
}

export const MAX_PIXELS = 20e6;
const MOST_PICTURES = 300;
/** In points. A smaller picture is a bullet or an ornament. */
const SMALLEST_PICTURE = 40;

const Pixels = z.object({
  width: z.number(),
  height: z.number(),
  data: z.union([z.instanceof(Uint8ClampedArray), z.instanceof(Uint8Array)]),
});

/** Keeps a picture under a name made from its content, so that a logo is the same on every page. */
function keep(
  { width, height, data }: z.infer<typeof Pixels>,
  pictures: Map<string, Buffer>,
): string {
  const name = `pdf/media/${createHash("sha256").update(data).digest("hex").slice(0, 16)}.jpg`;
  if (pictures.has(name) || pictures.size >= MOST_PICTURES) return name;
  const channels = Math.floor(data.length / (width * height));
  const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const column = pixel % width;
    // With no whole byte a pixel, each is a bit, and each row starts a byte.
    const bit =
      ((data[((pixel - column) / width) * Math.ceil(width / 8) + (column >> 3)] ?? 0) >>
        (7 - (column & 7))) &
      1;
    for (let channel = 0; channel < Math.max(3, channels); channel++)
      rgba[pixel * 4 + channel] =
        channels < 3 ? bit * 255 : (data[pixel * channels + channel] ?? 0);
  }
  const canvas = createCanvas(width, height);
  canvas.getContext("2d").putImageData(new ImageData(rgba, width, height), 0, 0);
  // One with clear parts may lie on another.
  const isClear = channels === 4 && rgba.some((value, place) => place % 4 === 3 && value < 255);
  pictures.set(name, isClear ? canvas.encodeSync("png") : canvas.encodeSync("jpeg", 95));
  canvas.width = 1;
  return name;
}

const Glyphs = z.array(z.object({ unicode: z.string() }).catch({ unicode: "" }));

export const lettersOf = (text: string): number => text.normalize("NFKC").replace(/\s/g, "").length;

async function pixelsOf(
  page: PdfPage,
  source: unknown,
): Promise<z.infer<typeof Pixels> | undefined> {
  const found =
    typeof source === "string"
      ? await new Promise((resolve) =>
          (source.startsWith("g_") ? page.commonObjs : page.objs).get(source, resolve),
        )
      : source;
  return Pixels.safeParse(found).data;
}

export async function drawingOf(page: PdfPage, { files, views }: Album): Promise<Drawing> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const view = page.getViewport({ scale: 1 });
  const painter = new Painter(OPS, view.transform);
  const inks: string[] = [];
  for (const [index, operation] of fnArray.entries()) {
    painter.follow(operation, argsArray[index]);
    if (operation === OPS.showText)
      for (const { unicode } of Glyphs.catch([]).parse(argsArray[index][0]))
        inks.push(...Array<string>(lettersOf(unicode)).fill(painter.colour));
  }

  const paper = moved(SQUARE, rectangle(0, 0, view.width, view.height));
  const fills: Drawing["fills"] = [];
  const layers: Layer[] = [];
  const shown: { layer: Layer; box: Box }[] = [];
  for (const { image, isPanel, ...painted } of painter.layers) {
    const layer: Layer = { ...painted, within: [...painted.within, paper] };
    const box = boxOf(layer.within);
    if (isPanel && layer.colour) fills.push({ ...box, colour: layer.colour });
    const isShown =
      image &&
      Math.min(box.right - box.left, box.bottom - box.top) >= SMALLEST_PICTURE &&
      areaOf(box) <= BACKDROP * view.width * view.height;
    if (!isShown && !shown.some((under) => areaOf(overlap(under.box, box)) > 0)) continue;
    const pixels = image && (await pixelsOf(page, image.source));
    if (pixels) layer.picture = { file: keep(pixels, files), place: image.place };
    if (pixels && isShown && shown.length < MOST_PICTURES) shown.push({ layer, box });
    layers.push(layer);
  }
  const names = views.name(layers);
  const pictures = shown.flatMap(({ layer, box }) => {
    const name = names.get(layer);
    return name ? { ...box, name } : [];
  });
  return { pictures, fills, inks };
}
