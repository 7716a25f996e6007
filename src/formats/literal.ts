// Text between ⟦ and ⟧ is taken as it is. While a file is read, its signs and letters stand in a
// private range of Unicode, where no rule sees them.

const SIGNS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, code) => code + 32))}？؟，、；：（）．。–—→←✓✔✅☑•⟦⟧`;
const FIRST = 0xf500;
/** An empty marker. Put before a text in another script, it keeps the rules from matching that text. */
const GUARD = "\uf5ff";
const LITERAL = /⟦((?:[^⟦⟧\n]|⟦⟦|⟧⟧){1,4000})⟧/g;

export function asLiteral(text: string): string {
  return `⟦${text.replace(/[⟦⟧]/g, "$&$&")}⟧`;
}

export function shieldLiterals(source: string): string {
  return source.replace(
    LITERAL,
    (_, text: string) =>
      GUARD +
      text
        .replace(/([⟦⟧])\1/g, "$1")
        .replace(/./g, (sign) =>
          SIGNS.includes(sign) ? String.fromCharCode(FIRST + SIGNS.indexOf(sign)) : sign,
        ),
  );
}

export function unshield(text: string): string {
  if (!/[\uf500-\uf5ff]/.test(text)) return text;
  return text
    .replaceAll(GUARD, "")
    .replace(/[\uf500-\uf5ff]/g, (sign) => SIGNS[sign.charCodeAt(0) - FIRST] ?? sign);
}
