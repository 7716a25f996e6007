import type { MessageKey } from "../locales/catalogues.ts";
import { LocalizedError } from "../locales/errors.ts";

/** Files that hosts may try, by their first bytes read as Latin-1, with what to do instead. */
const UNREADABLE: [RegExp, MessageKey][] = [
  [/^\\documentclass\b/m, "fileIsLatex"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif1))/s, "fileIsPicture"],
  [/^\xd0\xcf.\xe0/s, "fileIsOldOffice"],
  [/^\{\\rtf/, "fileIsRtf"],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html|\?xml)/i, "fileIsWebPage"],
  [/^(.\x8b|7z\xbc\xaf|Rar!)(?<!^[ -\xff]\x8b)/s, "fileIsArchive"],
];

export function isZip(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 2) === "PK" && (bytes[2] ?? 0xff) < 8;
}

export function isPdf(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 5) === "%PDF-";
}

export function refuseUnreadable(bytes: Buffer): void {
  const start = bytes.toString("latin1", 0, 500);
  const what = UNREADABLE.find(([signature]) => signature.test(start))?.[1];
  if (what) throw new LocalizedError(what);
}
