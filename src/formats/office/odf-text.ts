// The paragraphs of an OpenDocument file, wherever they stand: in a text, a cell or a slide.

import type { Paragraph, Span, Style } from "../document/paragraphs.ts";
import { listLead, pictureSpan } from "../document/paragraphs.ts";
import type { OdfStyles } from "./odf-styles.ts";
import type { PictureNames } from "./pictures.ts";
import type { Attributes } from "./xml.ts";

/** What is stored in the text, but is no part of it. */
const ASIDES = ["annotation", "tracked-changes", "note", "desc", "title", "master-styles"];
const BREAKS: Record<string, string> = { s: " ", tab: "\t", "line-break": "\n" };

export const isAside = (path: string[]): boolean => path.some((name) => ASIDES.includes(name));

/** Follows a walk, and gives each paragraph once it is complete. */
export class OdfParagraphs {
  private spans: Span[] = [];
  private readonly styles: Style[] = [];
  private readonly lists: { style?: string; count: number }[] = [];
  /** Where each style of list has counted to, since a list may go on after other text. */
  private readonly counts = new Map<string | undefined, number>();
  private lead = "";
  private role: Paragraph["role"];

  constructor(
    private readonly known: OdfStyles,
    private readonly pictures: PictureNames,
  ) {}

  open(name: string, attributes: Attributes, place: number): void {
    const { lists, styles } = this;
    const style = attributes["text:style-name"];
    if (name === "list") {
      const goesOn =
        lists.length === 0 &&
        (attributes["text:continue-list"] || attributes["text:continue-numbering"] === "true");
      lists.push({
        style: style ?? lists.at(-1)?.style,
        count: (goesOn && this.counts.get(style)) || 0,
      });
    }
    const list = lists.at(-1);
    if (name === "list-item" && list) {
      list.count = Number(attributes["text:start-value"]) || list.count + 1;
      if (lists.length === 1) this.counts.set(list.style, list.count);
      this.lead = listLead(
        this.known.formatOf(list.style, lists.length - 1),
        list.count,
        lists.length - 1,
      );
    }
    if (name === "p" || name === "h" || name === "span")
      styles.push({ ...styles.at(-1), ...this.known.styleOf(style) });
    if (name === "h") this.role = "heading";
    if (name === "p") this.role ??= this.known.styleOf(style).role;
    if (BREAKS[name] && styles.length > 0) this.text(BREAKS[name]);
    const address = name === "plugin" ? attributes["xlink:href"] : this.pictures.get(place);
    if (address) this.spans.push(pictureSpan(address));
  }

  text(text: string): void {
    if (this.styles.length > 0) this.spans.push({ ...this.styles.at(-1), text });
  }

  close(name: string): Paragraph | undefined {
    if (name === "list") this.lists.pop();
    if (name === "span") this.styles.pop();
    const isParagraph = name === "p" || name === "h";
    if (isParagraph) this.styles.pop();
    if (isParagraph && this.styles.length > 0) this.text("\n");
    if (this.styles.length > 0 || !(isParagraph || (name === "frame" && this.spans.length > 0)))
      return undefined;
    const paragraph = { role: this.role, lead: this.lead, spans: this.spans };
    [this.role, this.lead, this.spans] = [undefined, "", []];
    return paragraph;
  }
}
