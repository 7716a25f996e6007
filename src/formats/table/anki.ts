import { htmlToText } from "../html.ts";
import { share, type TextFormat } from "../source.ts";
import type { Roles } from "./columns.ts";
import { cellsOf, parseRows } from "./csv.ts";
import { readTable } from "./table.ts";

const SETTING = /^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)/gm;
const SEPARATORS: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  colon: ":",
  space: " ",
};
/** One that is never closed runs to the end of its line, so that no text is searched twice. */
const CLOZE = /\{\{c\d+::(.*?)(\}\}|$)/gm;

/** A cloze card, `The {{c1::Nile}} flows north`, hides its answer in its question. */
function withClozeAsked(cells: string[], front: number, back: number): string[] {
  const hidden: string[] = [];
  const asked = cells[front]?.replace(CLOZE, (whole, inside: string, end: string) => {
    if (!end) return whole;
    hidden.push(inside.split("::", 1).join());
    return "_____";
  });
  if (hidden.length === 0) return cells;
  return Object.assign([...cells], {
    [front]: asked,
    [back]: hidden.join(", "),
  });
}

/** Anki's "Notes in Plain Text". Without its `#` lines, it shows by its HTML or is a plain table. */
export const anki: TextFormat = {
  name: "anki",
  fits: (sample) =>
    sample.slice(0, 3).some((line) => line.match(SETTING)) ||
    (share(sample, (line) => line.includes("\t")) > 0.8 &&
      sample.some((line) => /<br>|<\/(div|b|i|span)>|\{\{c\d/.test(line))),
  read(source, findings) {
    const settings = new Map(
      [...source.slice(0, 4000).matchAll(SETTING)].map(([, name, value]) => [
        name,
        value?.replace(/(?<=\w)\W*$/, ""),
      ]),
    );
    const named = settings.get("separator") || "tab";
    const separator = SEPARATORS[named.toLowerCase()] ?? named.charAt(0);
    const rows = parseRows(source.replace(SETTING, ""), separator);

    const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 2);
    const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
    const taken = ["guid", "notetype", "deck", "tags"].map(columnOf);
    const [front = 0, back = 1] = [...Array(width + 1).keys()].filter(
      (column) => !taken.includes(column),
    );
    const roles: Roles = Array.from({ length: Math.max(width, back + 1) }, (_, column) =>
      column === front ? "question" : column === back ? "answer" : undefined,
    );
    const toText = settings.get("html") === "false" ? String : htmlToText;
    const cleaned = rows.map(({ line, cells }) => ({
      line,
      cells: withClozeAsked(
        cells.map((cell) => toText(cell).replace(/\[sound:[^\]]{0,200}\]/g, "")),
        front,
        back,
      ),
    }));
    findings.accountFor(() => cellsOf(cleaned));
    readTable(cleaned, findings, { roles });
  },
};
