// The styles of an OpenDocument file, which its text names in place of saying how it looks.

import type { Paragraph, Style } from "../document/paragraphs.ts";
import { roleOfStyle } from "../document/paragraphs.ts";
import type { Attributes } from "./xml.ts";
import { walk } from "./xml.ts";
export interface OdfStyles {
  styleOf(name: string | undefined): Style & { isHidden?: boolean; role?: Paragraph["role"] };
  /** All that a style says of a shape, a row or a column. */
  propertiesOf(name: string | undefined): Attributes;
  /** The same for the page of a master slide. */
  pageOf(master: string | undefined): Attributes;
  formatOf(list: string | undefined, depth: number): "bullet" | "letter" | "number";
}

const MOST_ANCESTORS = 10;

export function readOdfStyles(...parts: string[]): OdfStyles {
  const styles = new Map<string | undefined, ReturnType<OdfStyles["styleOf"]>>();
  const formats = new Map<string, string | undefined>();
  const properties = new Map<string | undefined, Attributes>();
  const parents = new Map<string | undefined, string | undefined>();
  const pages = new Map<string | undefined, Attributes>();
  const layouts = new Map<string | undefined, string | undefined>();
  const propertiesOf = (wanted: string | undefined, depth = 0): Attributes =>
    wanted && depth < MOST_ANCESTORS
      ? { ...propertiesOf(parents.get(wanted), depth + 1), ...properties.get(wanted) }
      : {};
  let name: string | undefined;
  const set = (more: ReturnType<OdfStyles["styleOf"]>): void => {
    const given = Object.entries(more).filter(([, value]) => value !== undefined);
    styles.set(name, { ...styles.get(name), ...Object.fromEntries(given) });
  };
  const isOn = (value: string | undefined, off: RegExp): boolean | undefined =>
    value === undefined ? undefined : !off.test(value);
  for (const xml of parts)
    walk(
      xml,
      {
        open(element, attributes, path) {
          if (element === "style" || element === "list-style") {
            name = attributes["style:name"];
            parents.set(name, attributes["style:parent-style-name"]);
            set({
              ...styles.get(attributes["style:parent-style-name"]),
              ...(roleOfStyle(name) && { role: roleOfStyle(name) }),
            });
          }
          if (element === "list-level-style-number")
            formats.set(`${name} ${attributes["text:level"]}`, attributes["style:num-format"]);
          if (element === "page-layout") name = attributes["style:name"];
          if (element === "page-layout-properties") pages.set(name, attributes);
          if (element === "master-page")
            layouts.set(attributes["style:name"], attributes["style:page-layout-name"]);
          if (path.at(-1) !== "style") return;
          if (/^(graphic|table-row|table-column)-properties$/.test(element))
            properties.set(name, attributes);
          set({
            isBold: isOn(attributes["fo:font-weight"], /normal/),
            isUnderlined: isOn(attributes["style:text-underline-style"], /none/),
            isRaised: isOn(attributes["style:text-position"], /^(0|sub|-)/),
            colour: attributes["fo:color"],
            highlight:
              element === "text-properties" ? attributes["fo:background-color"] : undefined,
            fill: attributes["draw:fill"] === "none" ? "" : attributes["draw:fill-color"],
            isHidden: isOn(
              attributes["table:display"] ?? attributes["presentation:visibility"],
              /true|visible/,
            ),
          });
        },
      },
      false,
    );
  return {
    styleOf: (wanted) => (wanted && styles.get(wanted)) || {},
    propertiesOf: (wanted) => propertiesOf(wanted),
    pageOf: (master) => pages.get(layouts.get(master)) ?? {},
    formatOf(list, depth) {
      const format = formats.get(`${list} ${depth + 1}`);
      return !format ? "bullet" : /^[aAаА]/.test(format) ? "letter" : "number";
    },
  };
}
