import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import iconv from "iconv-lite";
import yauzl from "yauzl";
import { sum } from "../../base/lists.ts";
import { LocalizedError } from "../../locales/errors.ts";
import { checkSizeWithMedia, checkTextSize, checkUnpackedSize } from "../limits.ts";
import { MEDIA_NAME } from "../media/mentions.ts";

const MAX_ENTRIES = 5000;
/** Those in which Windows has named the files in a zip. */
const CODE_PAGES = ["cp850", "cp852", "cp866", "cp932", "cp936", "cp949"];
/** Parts that are no text, though their names are not those of pictures or sounds. */
const HOLDS_MEDIA = /\.(pdf|(doc|xls|ppt)x|od[tsp]|wdp|odttf|fntdata)$/i;

export interface Archive {
  names: string[];
  has(name: string): boolean;
  /** A zip need not say how its names are encoded: they may be UTF-8 or, from Windows, DOS text. */
  spellings(name: string): string[];
  bytes(name: string): Promise<Buffer>;
  /** A part's text; empty if there is no such part. */
  read(name: string): Promise<string>;
}

/** Opens a zip if it unpacks within the limit. yauzl fails any part that outgrows its stated size. */
export async function openArchive(bytes: Buffer): Promise<Archive> {
  const zip = await promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)(bytes, {
    lazyEntries: false,
    // Otherwise one odd path refuses the whole zip. No name is ever used as a path.
    decodeStrings: false,
  });
  const entries = new Map<string, yauzl.Entry>();
  await new Promise((resolve, reject) => {
    zip
      .on("entry", (entry: yauzl.Entry) => {
        // Latin-1 keeps names apart that are no UTF-8.
        const { fileNameRaw: raw } = entry;
        entries.set(raw.toString(isUtf8(raw) ? "utf8" : "latin1").replaceAll("\\", "/"), entry);
      })
      .on("end", resolve)
      .on("error", reject);
    if (zip.entryCount > MAX_ENTRIES) {
      zip.close();
      reject(new LocalizedError("tooManyEntries", { most: MAX_ENTRIES }));
    }
  });
  const texts = [...entries].flatMap(([name, entry]) =>
    HOLDS_MEDIA.test(name) || MEDIA_NAME.test(name) ? [] : entry,
  );
  checkUnpackedSize(sum(texts.map((entry) => entry.uncompressedSize)));
  checkSizeWithMedia(
    bytes.length,
    sum([...entries.values()].map((entry) => entry.uncompressedSize)),
  );
  checkTextSize(sum(texts.map((entry) => entry.compressedSize)));

  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const bytesOf = async (name: string): Promise<Buffer> => {
    const entry = entries.get(name);
    if (entry?.isEncrypted()) throw new LocalizedError("zipHasPassword");
    return entry ? buffer(await open(entry)) : Buffer.alloc(0);
  };
  return {
    names: [...entries.keys()],
    has: (name) => entries.has(name),
    spellings: (name) => [
      name,
      ...CODE_PAGES.map((page) =>
        iconv.decode(entries.get(name)?.fileNameRaw ?? Buffer.from(name), page),
      ),
    ],
    bytes: bytesOf,
    read: async (name) => (await bytesOf(name)).toString("utf8"),
  };
}
