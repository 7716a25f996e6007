import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { LocalizedError } from "../locales/errors.ts";

const includeEncodings = [
  ...["utf-8", "utf-16", "utf-16-le", "utf-16-be"],
  ...["cp1250", "cp1251", "cp1252", "cp1254", "koi8-r", "cp932", "gb18030", "cp949"],
];

export function decode(bytes: Buffer): { text: string; encoding: string } {
  const options = { maxBytes: bytes.length, includeEncodings, noMatchEncoding: "cp1252" };
  const { encoding } = chardet.detect(bytes, options);
  if (!encoding) throw new LocalizedError("fileIsBinary");
  return { text: iconv.decode(bytes, encoding), encoding };
}
