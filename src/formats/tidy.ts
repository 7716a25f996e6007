// The tidy copy: a quiz in the plain format, with its pictures and sounds.

import { zipSync } from "fflate";
import { en } from "../locales/catalogues.ts";
import { ownMediaOf } from "../quiz/media.ts";
import { fileName, plainText } from "./plain/write.ts";
import type { Reading } from "./reading.ts";

export interface TidyCopy {
  text: string;
  /** The text with its pictures and sounds, if it has any. */
  zip?: Buffer;
}

export function zipOf(text: string, media: Record<string, Buffer> = {}): Buffer {
  return Buffer.from(zipSync({ "quiz.txt": Buffer.from(text), ...media }, { level: 0 }));
}

export function tidyCopy(reading: Reading, t = en): TidyCopy {
  const text = plainText(reading, t);
  const media = ownMediaOf(reading.questions).flatMap((medium) => {
    const bytes = reading.media?.get(medium.hash);
    return bytes ? [[fileName(medium), bytes] as const] : [];
  });
  return media.length > 0 ? { text, zip: zipOf(text, Object.fromEntries(media)) } : { text };
}
