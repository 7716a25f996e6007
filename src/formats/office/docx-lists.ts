// Word stores no numbers or letters in a list's text; it counts as it draws.
import { listLead } from "../document/paragraphs.ts";
import { walk } from "./xml.ts";

export interface ListPlace {
  style?: string;
  list?: string;
  level?: string;
}

interface Level {
  format: string;
  start: number;
}

function readLevels(numbering: string): (list: string, level: number) => Level | undefined {
  const definitions = new Map<string, Level>();
  const definitionOf = new Map<string, string>();
  let id = "";
  let current: Level = { format: "decimal", start: 1 };
  walk(numbering, {
    open(name, attributes) {
      const value = attributes["w:val"] ?? "";
      if (name === "abstractNum" || name === "num")
        id = attributes["w:abstractNumId"] ?? `list ${attributes["w:numId"]}`;
      if (name === "abstractNumId") definitionOf.set(id, value);
      if (name === "lvl") {
        current = { format: "decimal", start: 1 };
        definitions.set(`${id}:${attributes["w:ilvl"]}`, current);
      }
      if (name === "numFmt") current.format = value;
      if (name === "start") current.start = Number(value);
    },
  });
  return (list, level) =>
    definitions.get(`list ${list}:${level}`) ??
    definitions.get(`${definitionOf.get(`list ${list}`)}:${level}`);
}

function listsOfStyles(styles: string): Map<string | undefined, string | undefined> {
  const lists = new Map<string | undefined, string | undefined>();
  let style: string | undefined;
  walk(styles, {
    open(name, attributes) {
      if (name === "style") style = attributes["w:styleId"] ?? "";
      if (name === "numId" && style) lists.set(style, attributes["w:val"]);
    },
  });
  return lists;
}

/** Returns a function that gives each paragraph, in order, the label that Word draws before it. */
export function listLabeller(
  numbering: string,
  styles: string,
): (place: ListPlace) => string | undefined {
  const levelOf = readLevels(numbering);
  const styled = listsOfStyles(styles);
  const counters = new Map<string, number[]>();
  return (place) => {
    const list = place.list ?? styled.get(place.style);
    if (!list || list === "0") return undefined;
    const depth = Math.min(8, Math.max(0, Math.trunc(Number(place.level)) || 0));
    const { format, start } = levelOf(list, depth) ?? {
      format: depth > 0 ? "lowerLetter" : "decimal",
      start: 1,
    };
    const counts = (counters.get(list) ?? []).slice(0, depth + 1);
    const number = (counts[depth] ?? start - 1) + 1;
    counts[depth] = number;
    counters.set(list, counts);
    return listLead(
      format === "bullet" ? format : /Letter$|^russian/.test(format) ? "letter" : "number",
      number,
      depth,
    );
  };
}
