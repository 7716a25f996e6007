import { SaxesParser } from "saxes";
import { checkDepth } from "../limits.ts";

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix. `path` lists the open elements, outermost first. `place` counts elements. */
export interface Visitor {
  open?(name: string, attributes: Attributes, path: string[], place: number): void;
  text?(text: string, path: string[]): void;
  close?(name: string, path: string[]): void;
}

/** Walks a document, or just its top, without building it. saxes expands no custom entity. */
export function walk(xml: string, visitor: Visitor, isWhole = true): void {
  if (!xml) return;
  const parser = new SaxesParser<{ position: false; xmlns: false }>({
    position: false,
    xmlns: false,
  });
  const path: string[] = [];
  let place = 0;
  parser.on("opentag", ({ name, attributes }) => {
    const local = name.slice(name.indexOf(":") + 1);
    visitor.open?.(local, attributes, path, place++);
    checkDepth(path.push(local));
  });
  parser.on("text", (text) => visitor.text?.(text, path));
  parser.on("cdata", (text) => visitor.text?.(text, path));
  parser.on("closetag", () => {
    const name = path.pop() ?? "";
    visitor.close?.(name, path);
  });
  parser.write(xml);
  if (isWhole) parser.close();
}

/** The attributes of each element with this name, under `parent` if one is given. */
export function elementsOf(xml: string, name: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, {
    open(other, attributes, path) {
      if (other === name && (!parent || path.at(-1) === parent)) found.push(attributes);
    },
  });
  return found;
}

/** An element with all that is in it. */
export interface Tree {
  name: string;
  attributes: Attributes;
  place: number;
  text: string;
  children: Tree[];
}

/** As `walk`, but an element with one of these names is handed over whole. */
export function walkTrees(
  xml: string,
  names: string[],
  visitor: Visitor & { tree(tree: Tree, path: string[]): void },
): void {
  const open: Tree[] = [];
  walk(xml, {
    open(name, attributes, path, place) {
      if (open.length === 0 && !names.includes(name))
        return visitor.open?.(name, attributes, path, place);
      const tree = { name, attributes, place, text: "", children: [] };
      open.at(-1)?.children.push(tree);
      open.push(tree);
    },
    text(text, path) {
      const tree = open.at(-1);
      if (tree) tree.text += text;
      else visitor.text?.(text, path);
    },
    close(name, path) {
      const tree = open.pop();
      if (!tree) visitor.close?.(name, path);
      else if (open.length === 0) visitor.tree(tree, path);
    },
  });
}

export function treesOf(xml: string, ...names: string[]): Tree[] {
  const trees: Tree[] = [];
  walkTrees(xml, names, { tree: (tree, path) => path.includes("Fallback") || trees.push(tree) });
  return trees;
}

export function textIn({ text, children }: Tree): string {
  return text + children.map(textIn).join("");
}

/** The first child with one of these names. */
export function childOf(tree: Tree | undefined, ...names: string[]): Tree | undefined {
  return tree?.children.find(({ name }) => names.includes(name));
}

/** The first element with this name, at any depth. */
export function findIn(
  tree: Tree | undefined,
  name: string,
  fits: (tree: Tree) => boolean = () => true,
): Tree | undefined {
  for (const child of tree?.children ?? []) {
    const found = child.name === name && fits(child) ? child : findIn(child, name, fits);
    if (found) return found;
  }
  return undefined;
}
