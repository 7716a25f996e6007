import type { Image } from "@napi-rs/canvas";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { imageSize } from "image-size";
import { LocalizedError } from "../../locales/errors.ts";
import { clipTo, isAllCovered, paintCover } from "./covers.ts";
import type { Files, Prepared } from "./media-box.ts";
import type { View } from "./views.ts";

const TYPES = ["png", "jpg", "gif", "webp", "avif", "bmp"];
const MAX_MEGAPIXELS = 52;
const LONGEST_SIDE = 1600;
/** A PNG that is larger is a photo, for which JPEG does as well. */
const MAX_PNG_BYTES = 2 ** 20;

const MOST_PICTURES_ON_IT = 30;

const JPEG_END = "ffd9";
/** All that a JPEG says of itself stands before its Huffman tables. */
const JPEG_TABLES = "ffc400";
/** A scan's mark with the first byte of its length. An earlier one may be a thumbnail's. */
const lastScanOf = (jpeg: Buffer): number => jpeg.lastIndexOf("ffda00", undefined, "hex");

/** The decoder would draw as much as there is, without a word. */
function isCutShort(bytes: Buffer, type: string): boolean {
  if (type === "png") return !bytes.includes("IEND");
  return type === "jpg" && !bytes.includes(JPEG_END, lastScanOf(bytes), "hex");
}

function requireDrawable(bytes: Buffer): string {
  const { type = "", width, height } = imageSize(bytes);
  if (!TYPES.includes(type)) throw new LocalizedError("wrongPictureType", { type });
  if (width * height > MAX_MEGAPIXELS * 1e6)
    throw new LocalizedError("tooManyPixels", { width, height, millions: MAX_MEGAPIXELS });
  if (isCutShort(bytes, type)) throw new Error("Cut short");
  return type;
}

/** The collector does not see the pixels, so they would pile up. */
function release(image: Image | undefined): void {
  if (image) image.src = Buffer.alloc(0);
}

/** A picture that lies on another, if it can be drawn. */
async function imageNamed(name: string, files?: Files): Promise<Image | undefined> {
  try {
    const bytes = await files?.(name);
    return Buffer.isBuffer(bytes) && requireDrawable(bytes) ? await loadImage(bytes) : undefined;
  } catch {
    return undefined;
  }
}

function canCopy(view: View, bytes: Buffer): boolean {
  // Programs differ on whether a photo is turned upright before it is cropped, or after.
  const { orientation = 1 } = imageSize(bytes);
  const pictures = view.covers.filter(({ picture }) => picture);
  return orientation <= 1 && pictures.length <= MOST_PICTURES_ON_IT && !isAllCovered(view);
}

/** Draws a picture anew, on white and as its page shows it. That leaves its metadata behind. */
export async function redrawn(bytes: Buffer, view?: View, files?: Files): Promise<Prepared> {
  const type = requireDrawable(bytes);
  if (view && !canCopy(view, bytes)) throw new LocalizedError("pictureIsCovered");
  const image = await loadImage(bytes);
  const { left = 0, top = 0, right = 1, bottom = 1 } = view?.crop ?? {};
  const [width, height] = [image.width * (right - left), image.height * (bottom - top)];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = createCanvas(Math.round(width * scale) || 1, Math.round(height * scale) || 1);
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "medium";
  if (view) clipTo(context, view);
  if (view?.isGrey) context.filter = "grayscale(1)";
  context.drawImage(
    image,
    image.width * left,
    image.height * top,
    width,
    height,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  release(image);
  if (view)
    for (const cover of view.covers) {
      const above = cover.picture && (await imageNamed(cover.picture.file, files));
      paintCover(context, view, cover, above);
      release(above);
    }
  const png = type === "jpg" ? undefined : await canvas.encode("png");
  const drawn: Prepared =
    png && png.length <= MAX_PNG_BYTES
      ? { data: png, extension: "png" }
      : { data: await canvas.encode("jpeg", 85), extension: "jpg" };
  canvas.width = 1;
  // One that was drawn here before, as in a tidy copy, has no metadata and would only lose sharpness.
  const header = drawn.data.indexOf(JPEG_TABLES, 0, "hex");
  const isOwn =
    type === "jpg" &&
    !view &&
    bytes.subarray(0, header).equals(drawn.data.subarray(0, header)) &&
    bytes.length < 2 * drawn.data.length &&
    bytes.subarray(-2).toString("hex") === JPEG_END;
  return isOwn ? { ...drawn, data: bytes } : drawn;
}
