import { Findings } from "./findings.ts";
import { checkQuestionCount, QUIZ_LIMIT } from "./limits.ts";

const TRIAL_QUESTIONS = 100;

/**
 * Refuses too many questions before the slow work starts, by a mark that need not mean a question.
 * It is trusted only if each of the first marks gives one, so that none is a header or a choice.
 */
export function checkLikelyCount(
  text: string,
  mark: RegExp,
  read: (top: string, trial: Findings) => void,
): void {
  const finder = new RegExp(mark, "gim");
  let end = 0;
  for (let marks = 0; marks <= QUIZ_LIMIT.questions; marks++) {
    const found = finder.exec(text);
    if (!found) return;
    if (marks === TRIAL_QUESTIONS) end = found.index;
  }
  const trial = new Findings("");
  read(text.slice(0, end), trial);
  if (trial.size === TRIAL_QUESTIONS) checkQuestionCount(QUIZ_LIMIT.questions + 1);
}
