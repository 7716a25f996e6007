// The pictures of a slide, with what lies on them.

import { moved, rectangle, SQUARE } from "../media/geometry.ts";
import type { Views } from "../media/views.ts";
import type { Archive } from "./archive.ts";
import { layersOf } from "./drawingml.ts";
import type { Links } from "./links.ts";
import { linksOf } from "./links.ts";
import type { PictureNames } from "./pictures.ts";
import { namePictures } from "./pictures.ts";
import type { Attributes, Tree } from "./xml.ts";
import { childOf, elementsOf, findIn, treesOf } from "./xml.ts";

const placeholderOf = (shape: Tree): Attributes | undefined =>
  findIn(shape.children[0], "ph")?.attributes;
const kindOf = ({ type = "" }: Attributes): string => (/title/i.test(type) ? "title" : "body");

/** The ids of the shapes that an animation brings in. */
function enteringIn(tree: Tree): (string | undefined)[] {
  if (tree.attributes.presetClass === "entr") return [findIn(tree, "spTgt")?.attributes.spid];
  return tree.children.flatMap(enteringIn);
}

export class SlidePictures {
  /** The placeholders of each layout and master that has been read. */
  private readonly models = new Map<string, Tree[][]>();
  private readonly size: Attributes | undefined;

  constructor(
    private readonly archive: Archive,
    presentation: string,
    private readonly views: Views,
  ) {
    [this.size] = elementsOf(presentation, "sldSz");
  }

  async of(xml: string, links: Links): Promise<PictureNames> {
    const [slide] = xml.includes("blip") ? treesOf(xml, "sld") : [];
    if (!slide) return new Map();
    const [layout = [], master = []] = await this.modelsIn(links, ["slideLayout", "slideMaster"]);
    const entering = new Set(enteringIn(slide));
    const layers = layersOf(slide, {
      links,
      isLate: (shape) => entering.has(childOf(shape.children[0], "cNvPr")?.attributes.id ?? ""),
      modelsOf(shape) {
        const own = placeholderOf(shape);
        if (!own) return [];
        return [
          layout.find((model) => (placeholderOf(model)?.idx ?? "0") === (own.idx ?? "0")) ?? [],
          master.find((model) => placeholderOf(model)?.type === kindOf(own)) ?? [],
        ].flat();
      },
    });
    const { size } = this;
    const page = size && moved(SQUARE, rectangle(0, 0, Number(size.cx), Number(size.cy)));
    return namePictures(layers, this.views, page);
  }

  /** Follows the links from one kind of part to the next, and gives the placeholders of each. */
  private async modelsIn(links: Links, [kind, ...later]: string[]): Promise<Tree[][]> {
    const part = kind && [...links.values()].find((name) => name.includes(`${kind}s/`));
    if (!part) return [];
    const models = this.models.get(part) ?? [
      treesOf(await this.archive.read(part), "sp").filter(placeholderOf),
      ...(await this.modelsIn(await linksOf(this.archive, part), later)),
    ];
    this.models.set(part, models);
    return models;
  }
}
