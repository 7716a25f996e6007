import { decodeHTMLStrict } from "entities";

const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|font|small|code|mark|sub|sup)(?: [^<>]*)?>/gi;
const BLOCK_TAG =
  /<\/?(?:p|div|br|hr|ul|ol|li|h\d|pre|table|tbody|tr|td|th|blockquote)(?:[ /][^<>]*)?>/gi;
const IMAGE = /<img (?=[^<>]*>)[^<>]*?src=["']?([^"'\s<>]+)[^<>]*>/gi;
/** A pair of tags around text. With a space inside each, as in `<b> and </b>`, they are the subject and not markup. */
const FORMATTED =
  /<(b|i|u|s|em|strong|span|font|small|code|mark|sub|sup|p|div|pre)(?: [^<>]*)?>(?! [^<]* <)([^<]+)<\/\1>/gi;
const LINE_BREAK = /(?<=[\p{L}\p{N}.:?!)>]|[.:!] |\d )<br ?\/?>/giu;
const ABOUT_HTML = /(?<![./])\b(?:html|markup|tags?)\b|<\/?[a-z]\w*(?:[ /][^<>]*)?>/i;
const MOST_NESTED_TAGS = 5;

/** An entity that stands alone is left, since it may be the answer to a question about HTML. */
export function decodeEntities(text: string): string {
  return text.includes("&") && !/^&\w+;$/.test(text) ? decodeHTMLStrict(text) : text;
}

/** Rewrites HTML's pictures as Markdown's, which is how every reader passes them on. */
export function picturesAsMarkdown(html: string): string {
  return html.replace(
    IMAGE,
    (_, name: string) => ` ![](${name.includes(")") ? `<${name}>` : name}) `,
  );
}

function unformatted(cell: string): string {
  let text = picturesAsMarkdown(cell)
    .replace(LINE_BREAK, "\n")
    .replace(/<(r[tp])>[^<]*<\/\1>|<\/?r(?:uby|b)>(?=[^ ]|$)/g, "");
  for (let depth = 0; depth < MOST_NESTED_TAGS; depth++) {
    text = text.replace(FORMATTED, (_, tag: string, inside: string) => {
      if (/^sup$/i.test(tag) && /^-?\d/.test(inside)) return `^${inside}`;
      return /^(p|div)$/i.test(tag) ? `${inside} ` : inside;
    });
  }
  return text;
}

/** A row without its formatting tags, unless it is about HTML: it says so, or has other tags too. */
export function withoutFormatting(cells: string[]): string[] {
  if (!cells.some((cell) => cell.includes("<"))) return cells;
  const plain = cells.map(unformatted);
  return plain.some((cell) => ABOUT_HTML.test(cell)) ? cells : plain;
}

export function htmlToText(html: string): string {
  const text = picturesAsMarkdown(html).replace(/<sup>(?=-?\d)/gi, "^");
  return decodeHTMLStrict(text.replace(INLINE_TAG, "").replace(BLOCK_TAG, " ")).trim();
}
