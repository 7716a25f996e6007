// A slide show becomes a typed quiz.

import { unmark } from "../choices.ts";
import type { Findings } from "../findings.ts";
import type { TextFormat } from "../source.ts";
import { share, textOf } from "../source.ts";
import type { Line } from "../typed/classify.ts";
import { ANY_LABEL } from "../typed/classify.ts";
import { asks, splitInline } from "../typed/inline.ts";
import { withoutHiddenParts } from "../typed/markup.ts";
import { readTyped } from "../typed/typed.ts";
import { MOST_ANSWER_LINES, pairUp } from "./pairs.ts";
import type { Shown, Slide } from "./shown.ts";
import { gistOf, hasAnswer, isChosen, isWords, shownOn } from "./shown.ts";

function asTyped(line: Line): string {
  const lead = line.bullet
    ? "- "
    : line.number !== undefined && line.kind === "text"
      ? `${line.number}. `
      : "";
  const text = line.kind === "choice" ? `${line.letter}) ${line.text}` : line.whole;
  const bold =
    line.boldEnd && text.endsWith(line.boldEnd)
      ? `${text.slice(0, -line.boldEnd.length)}**${line.boldEnd}**`
      : text;
  return `${" ".repeat(line.depth)}${lead}${bold}`;
}

function answerLines(first: Shown, second: Shown): string[] {
  const known = new Set(first.lines.map(gistOf));
  const rest = second.lines.filter(
    (line) => isWords(line) && (!first.asked || gistOf(line) !== gistOf(first.asked)),
  );
  const fresh = rest.filter((line) => !known.has(gistOf(line)));
  const chosen = rest.every(isChosen)
    ? []
    : rest.filter((line) => isChosen(line) && known.has(gistOf(line)));
  const answer =
    chosen.find(({ isMarked }) => isMarked) ??
    fresh.find(({ kind }) => kind === "answer") ??
    chosen[0] ??
    (rest.length === 1 ? rest[0] : (fresh[0] ?? rest.find(({ kind }) => kind === "choice")));
  const isList =
    fresh.length > 2 &&
    chosen.length === 0 &&
    fresh.every(({ kind, text }) => kind === "text" && text.length < 60);
  if (isList) return ["Answer:", ...fresh.map(({ text }) => `  - ${text}`)];
  return [
    `Answer: ${answer?.kind === "choice" && answer.text.length < 2 ? answer.letter : unmark(answer?.text ?? "").text}`,
    ...second.lines
      .filter((line) => !isWords(line) && !first.lines.some(({ text }) => text === line.text))
      .map(({ text }) => `Picture: ${text}`),
    ...fresh.filter((line) => line !== answer).map(({ text }) => `Note: ${text}`),
  ];
}

function typedOf(slide: Shown): string[] {
  const { lines, asked, answeredBy, notes } = slide;
  const words = lines.filter(isWords);
  if (!asked) {
    const [first] = words;
    const isTitled =
      first && first.number === undefined && first.kind !== "row" && !asks(first.text);
    if (!first || /^\d+$/.test(first.text)) return [];
    const heading = slide.says === "answer" ? ["# Answers"] : [];
    const shown =
      words.length <= MOST_ANSWER_LINES && words.every(({ number }) => number === undefined)
        ? words
        : lines;
    return [
      ...heading,
      ...shown.map((line) => (line === first && isTitled ? `# ${line.whole}` : asTyped(line))),
    ];
  }
  const above = lines
    .slice(0, lines.indexOf(asked))
    .filter((line) => isWords(line) && line.kind !== "choice" && line.kind !== "answer");
  // A few words above a question are its round, and a sentence is its start.
  const [title] = above.filter(
    ({ text }) => text.length < 40 && !/[.:,]$/.test(text) && /\p{L}/u.test(text),
  );
  const start = above.filter((line) => line !== title && /\p{L}/u.test(line.text));
  const below = words.filter((line) => line !== asked && !above.includes(line));
  const isBare = below.length !== 1 && !hasAnswer(slide);
  const [said = "", ...more] = notes?.trim().split("\n") ?? [];
  return [
    ...(title ? [`# ${title.whole}`] : []),
    `Q${slide.count ?? ""}: ${[...start, asked].map(({ text }) => text).join(" ")}`,
    ...lines.filter((line) => !isWords(line)).map(({ text }) => text),
    ...below.map((line, place) =>
      below.slice(0, place).some(({ kind }) => kind === "answer")
        ? `Note: ${line.text}`
        : asTyped(line),
    ),
    ...(answeredBy ? answerLines(slide, answeredBy) : []),
    ...(!answeredBy && isBare && said && said.length < 100
      ? [`Answer: ${said.replace(ANY_LABEL, "")}`, ...more.map((line) => `Note: ${line}`)]
      : []),
  ];
}

export function readSlides(slides: Slide[], findings: Findings): void {
  const shown = shownOn(slides);
  pairUp(shown);
  const typed = shown.flatMap((slide) =>
    slide.isUsed ? [] : [...typedOf(slide), ""].map((text) => ({ line: slide.number, text })),
  );
  findings.numbers = typed.map(({ line }) => line);
  readTyped(textOf(typed), findings);
}

const pagesOf = (text: string): string[] => text.split(/^-{3,} *$/m);

/** Markdown that is made into slides, in which a question has a page to itself. */
export const markdownSlides: TextFormat = {
  name: "lines",
  fits(sample) {
    const pages = pagesOf(sample.join("\n")).map((page) => page.trim());
    const isAlone = (page: string): boolean =>
      /^#+ .*$/.test(page) && asks(page.replace(/^#+ /, "")) && !splitInline(page);
    return pages.length > 3 && share(pages, isAlone) >= 0.25;
  },
  read(source, findings) {
    let line = 1;
    const slides = pagesOf(withoutHiddenParts(source)).map((page) => {
      const lines = page.split("\n");
      const number =
        line +
        Math.max(
          0,
          lines.findIndex((text) => text.trim()),
        );
      line += lines.length - 1;
      return { number, lines };
    });
    readSlides(slides, findings);
  },
};
