import { once } from "../base/remembered.ts";

/** Letters that Unicode does not take apart into a plain letter and an accent, or that keyboards differ on. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
  ё: "е",
  ي: "ی",
  ى: "ی",
  ك: "ک",
  ـ: "",
};

const CYRILLIC: Record<string, string> = { a: "а", e: "е", o: "о", y: "у" };

/** Punctuation that changes an answer's meaning. All other punctuation only parts words. */
const MEANINGFUL = [
  /(?<=\d)[.:/^*-](?=\d)/, // 3.14, 9:30, 1/6, 10^3, 2-1
  /(?<![\p{L}\p{N}])\.(?=\d)/u, // .5
  /(?<=^|[(=^]|\p{L} )-(?=\p{Sc}?\.?\d)/u, // -40
  /^-(?=√|\p{L}{1,3}(?!\p{L}))/u, // -i, -sin x
  /(?<=(?:^| )\p{L}{1,2})[-*](?=$| )/u, // O-, A*
  /(?<=[\p{L}#])#/u, // C#
  /[%\p{Sc}+=<>×÷±√∞♭°]/u,
];
const WORD = new RegExp(
  `(?:[\\p{L}\\p{N}\\p{M}]|${MEANINGFUL.map(({ source }) => source).join("|")})+`,
  "gu",
);

export const ROMAN_NUMERAL = /^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;

export function hasLetterOrDigit(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** Unicode keeps each script's ten digits in a row, and some rows follow each other. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function foldLetters(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return (
    text
      // NFKC alone would turn 1½ into 11/2 and 10³ into 103.
      .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, " ")
      .replace(/(?<=\d)(?=[⁰¹²³⁴-⁹])/g, "^")
      .replace(/[‘’‚‛ʼʻ´′]/g, "'")
      .replace(/[“”„‟«»″]/g, '"')
      .replace(/[™®©℠]/g, "")
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
      .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
      .replace(/[ßæœøłđðþıςёيىكـ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .normalize("NFD")
      // In other scripts, such as kana and Devanagari, a mark makes another letter.
      .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}])\p{M}+/gu, "")
      // A Russian stress mark is often typed with a Latin vowel.
      .replace(
        /(?<=\p{sc=Cyrl})[aeoy]|[aeoy](?=\p{sc=Cyrl})/gu,
        (vowel) => CYRILLIC[vowel] ?? vowel,
      )
      .replace(/(?<=[аеиоуыэюяіїє])[\u0300\u0301]/g, "")
      .normalize("NFC")
      .replace(/[\p{Pd}−]/gu, "-")
      .replaceAll("⁄", "/")
      .replaceAll("♯", "#")
  );
}

/** Also drops the spoiler bars, bold and quotes around a whole answer. */
function foldCharacters(text: string): string {
  return foldLetters(text)
    .replace(/\s+/g, " ")
    .replace(/\|\|(.+?)\|\|/g, "$1")
    .trim()
    .replace(/^(\*{1,3}|_{1,2}|`{1,2}|")(.*[\p{L}\p{N}].*)\1$/u, "$2");
}

function foldDigits(text: string): string {
  return text
    .replace(/(?<![\d.,])[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3}){2,})(?!\d)/g, (number) =>
      number.replace(/[.,]/g, ""),
    )
    .replace(/(?<![\d,])(\d+),(\d+)(?![\d,])/g, "$1.$2")
    .replace(/(?<=\d) ?([:/^*-]) ?(?=\d)/g, "$1")
    .replace(/(?<=\d) (?=\d+\/\d)/g, "+")
    .replace(/(?<![\p{L}\p{N}])\.(?=\d)/gu, "0.")
    .replace(/^- (?=\d)/, "-")
    .replace(/(?<=^\p{L}{1,2}) (?=[-*]$|#)/u, "");
}

/** The words of an answer, less case, accents and idle punctuation. Pure symbols are one word. */
export function wordsOf(text: string): string[] {
  // Most answers are plain words, and all that follows would leave them as they are.
  if (/^[a-z\d]+(?: [a-z\d]+)*$/i.test(text)) return text.toLowerCase().split(" ");
  const folded = foldCharacters(text).replaceAll("&", " and ");
  if (!hasLetterOrDigit(folded)) return folded ? [folded.replaceAll(" ", "")] : [];
  return foldDigits(folded.replaceAll("'", "")).match(WORD) ?? [];
}

const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]/u;
const segmenter = once(() => new Intl.Segmenter("ja", { granularity: "word" }));

/** Puts spaces between the words of a script that has none. */
export function spaced(text: string, gap = " "): string {
  if (!UNSPACED.test(text)) return text;
  let result = "";
  for (const { segment, isWordLike } of segmenter().segment(text))
    result += isWordLike && UNSPACED.test(result.slice(-1) + segment) ? gap + segment : segment;
  return result.trim();
}

/** A text with its words apart, as a grammar has them. */
export function apart(text: string, { isUnspaced }: { isUnspaced?: boolean }): string {
  return isUnspaced ? spaced(text) : text;
}
