// A quiz repeats itself. An answer that only its position points to is sure only if its entry has the usual shape.

import { tally } from "../base/lists.ts";
import type { Question } from "../quiz/question.ts";
import { choicesOf } from "../quiz/question.ts";
import type { Found } from "./draft.ts";
import { commonest, share } from "./source.ts";
import { asks } from "./typed/inline.ts";

const FEWEST_ALIKE = 3;
const FEWEST_NEIGHBOURS = 5;
const NEARLY_ALL = 0.8;

const shapeOf = ({ question, placement }: Found): string =>
  "choices" in question ? "choices" : (placement ?? "labelled");

const choiceCount = ({ question }: Found): number => choicesOf(question).length;

const isAsking = ({ question: { question, media, image } }: Found): boolean =>
  asks(question) || /^["“].+["”]$/.test(question) || Boolean(media ?? image);

/** Returns the test for an entry that departs from its file's template. `skipped` counts what fitted no shape at all. */
export function departureTest(all: Found[], skipped: number): (found: Found) => boolean {
  const roundOf = ({ question }: Found): string => question.round ?? "";
  const keyOf = (found: Found): string => `${shapeOf(found)} ${roundOf(found)}`;
  const [shapes, alike, rounds] = [shapeOf, keyOf, roundOf].map((by) => tally(all.map(by)));
  const inFile = (shape: string): number => (shapes?.get(shape) ?? 0) / all.length;
  const answers = tally(
    all.flatMap(({ question, placement }) => (placement === "below" ? question.answers[0] : [])),
  );
  /** The same long words below many questions are a button or a remark. */
  const isFurniture = ({ answers: [answer] }: Question): boolean =>
    answer.split(" ").length > 2 &&
    (answers.get(answer) ?? 0) >= FEWEST_ALIKE &&
    (answers.get(answer) ?? 0) > all.length / 5;
  const asking = share(all, isAsking);
  const counts = all.map(choiceCount).filter((count) => count > 2);
  const [usualCount, uses] = commonest(counts.map(String));
  const mostChoices =
    uses >= FEWEST_NEIGHBOURS && uses >= NEARLY_ALL * counts.length ? Number(usualCount) : Infinity;
  const firstNumbered = all.findIndex(({ isNumbered }) => isNumbered);
  const isPreamble =
    firstNumbered < FEWEST_ALIKE && share(all, ({ isNumbered }) => isNumbered) > 0.6;
  /** What stands above question 1 of a numbered quiz is the host's welcome. */
  const welcome = new Set(isPreamble ? all.slice(0, firstNumbered) : []);
  const isLong = all.length >= FEWEST_NEIGHBOURS;

  return (found) => {
    const { question, placement, isNumbered } = found;
    if (welcome.has(found) && !question.round && (placement || !isAsking(found))) return true;
    const isBroken = skipped > Math.max(all.length, FEWEST_NEIGHBOURS);
    if (!placement)
      return (
        isBroken && !isAsking(found) && shapeOf(found) !== "choices" && inFile("choices") > 0.5
      );
    // A line too many is a note, or half of a choice.
    if (placement === "bullets") return choiceCount(found) > mostChoices;
    if (isBroken) return !(isAsking(found) && placement === "inline");
    // A table that asks nothing, among typed questions, is a legend or a score sheet.
    if (placement === "cell") return !isAsking(found) && inFile(placement) <= 0.5;
    const [size, roundSize] = [alike?.get(keyOf(found)) ?? 0, rounds?.get(roundOf(found)) ?? 0];
    if (!isAsking(found)) {
      const isOdd = size < roundSize / 2 && (isLong || placement === "below");
      const mayBeHeading =
        asking > 0.5 && roundSize < FEWEST_ALIKE && !question.question.includes(" ");
      if (mayBeHeading || isOdd || (isLong && asking >= NEARLY_ALL && !isNumbered)) return true;
    }
    if (placement === "below" && isFurniture(question)) return true;
    // A round may have a template of its own.
    if (size >= FEWEST_ALIKE && size >= NEARLY_ALL * roundSize) return false;
    const lacksChoices =
      inFile("choices") >
      (/\bwhich of (?:these|the following)\b/i.test(question.question) ? 0 : 0.5);
    if (placement === "below" && isAsking(found) && lacksChoices) return true;
    return isLong && Math.max(inFile("labelled"), inFile("choices")) >= NEARLY_ALL;
  };
}
