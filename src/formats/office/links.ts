import { posix } from "node:path";
import type { Archive } from "./archive.ts";
import type { Attributes } from "./xml.ts";
import { elementsOf } from "./xml.ts";

export type Links = Map<string | undefined, string>;

/** What a part refers to, by the ids that it uses: other parts by their names, or outside addresses. */
export async function linksOf(archive: Archive, part: string): Promise<Links> {
  const folder = posix.dirname(part);
  const xml = await archive.read(posix.join(folder, "_rels", `${posix.basename(part)}.rels`));
  return new Map(
    elementsOf(xml, "Relationship").map(({ Id, Target = "", TargetMode }) => [
      Id,
      TargetMode === "External" ? Target : posix.resolve("/", folder, Target).slice(1),
    ]),
  );
}

/** The id by which an element refers to another part. */
export function linkIn(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([name, id]) => id && /:(id|embed|link)$/.test(name))?.[1];
}
