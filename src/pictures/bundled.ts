// The pictures of the bundled packs are SVG, which Discord does not show. Each is drawn when it is played.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { ROOT } from "../base/root.ts";
import type { MediaBytes, OwnMedium } from "../quiz/media.ts";
import { draw } from "./draw.ts";
import { WIDTH } from "./picture.ts";

const HEIGHT = 600;

function pathOf(name: string): string | URL {
  const [, flag] = /^flags\/([a-z]{2}\.svg)$/.exec(name) ?? [];
  if (flag) return createRequire(ROOT).resolve(`flag-icons/flags/4x3/${flag}`);
  if (/^pictures\/[\w-]+\/\d+\.svg$/.test(name)) return new URL(`quizzes/${name}`, ROOT);
  throw new Error(`${name} is no bundled picture.`);
}

async function drawFile(name: string): Promise<Buffer> {
  const svg = (await readFile(pathOf(name), "utf8")).replace(
    /<svg (?![^>]*width=)/,
    `<svg width="${WIDTH}" height="${HEIGHT}" `,
  );
  return draw({ height: HEIGHT, shapes: [{ svg }] });
}

/** The bytes of those of the media that are bundled. */
export async function drawBundled(media: OwnMedium[]): Promise<MediaBytes> {
  const bytes: MediaBytes = new Map();
  for (const { hash, isBundled } of media) if (isBundled) bytes.set(hash, await drawFile(hash));
  return bytes;
}
