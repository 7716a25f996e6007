import { posix } from "node:path";
import querystring from "node:querystring";
import { clip, oneLine } from "../../base/text.ts";
import { LocalizedError } from "../../locales/errors.ts";
import type { Files } from "../media/media-box.ts";
import { MEDIA_NAME } from "../media/mentions.ts";
import type { Archive } from "./archive.ts";

// A zip of one quiz file, with the pictures and sounds that it names.

const LITTER = /(?:^|\/)(?:__MACOSX\/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)|\/$/i;
const PAPERS = /(?:^|\/)(?:read ?me|licen[cs]e|credits|sources|notes)[^/]*$/i;

function folded(name: string): string {
  return posix
    .normalize(`/${name.replaceAll("\\", "/")}`)
    .normalize("NFC")
    .toLowerCase();
}

function quizIn(names: string[]): string {
  const others = names.filter((name) => !MEDIA_NAME.test(name));
  const likely = others.length > 1 ? others.filter((name) => !PAPERS.test(name)) : others;
  const [quiz, ...more] = likely;
  if (quiz && more.length === 0) return quiz;
  const shown = others.slice(0, 5).map((name) => clip(oneLine(name), 60));
  if (others.length === 0) throw new LocalizedError("zipHasNoQuiz");
  throw new LocalizedError("zipHasSeveral", { names: { list: shown } });
}

export async function openBundle(archive: Archive): Promise<{ inner: Buffer; files: Files }> {
  const names = archive.names.filter((name) => !LITTER.test(name));
  const quiz = quizIn(names);
  const paths = names.flatMap((name) =>
    archive.spellings(name).map((path) => ({ name, path: folded(path) })),
  );

  /** By its path from the quiz file, else by as much of the end of that as fits. */
  const files: Files = async (written) => {
    const wanted = [written, querystring.unescape(written)].map((name) =>
      name.replaceAll("\\", "/"),
    );
    const fromQuiz = wanted.map((name) => folded(posix.join(posix.dirname(quiz), name)));
    const endings = [...wanted, ...wanted.map((name) => posix.basename(name))].map(folded);
    const searches = [
      ...fromQuiz.map((whole) => (path: string) => path === whole),
      ...endings.map((ending) => (path: string) => path.endsWith(ending)),
    ];
    for (const fits of searches) {
      const [found, other] = new Set(paths.flatMap(({ name, path }) => (fits(path) ? name : [])));
      if (other) throw new LocalizedError("nameIsAmbiguous");
      if (found) return archive.bytes(found);
    }
    return undefined;
  };
  return { inner: await archive.bytes(quiz), files };
}
