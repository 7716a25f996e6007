import type { Translator } from "../locales/catalogues.ts";
import type { Question } from "./question.ts";

const ALWAYS_ANNOUNCED = 5;

export interface Round {
  name: string | undefined;
  start: number;
  size: number;
}

/** The runs of questions that share a round. */
export function roundsOf(questions: Pick<Question, "round">[]): Round[] {
  const rounds: Round[] = [];
  for (const [start, { round: name }] of questions.entries()) {
    const last = rounds.at(-1);
    if (last && last.name === name) last.size++;
    else rounds.push({ name, start, size: 1 });
  }
  return rounds;
}

/** Categories that change with nearly every question are labels, and no rounds. */
export function hasNamedRounds(questions: Pick<Question, "round" | "isTieBreak">[]): boolean {
  const main = questions.filter(({ isTieBreak }) => !isTieBreak);
  const rounds = roundsOf(main);
  return rounds.some(({ name }) => name !== undefined) && rounds.length <= (2 / 3) * main.length;
}

/** Many short rounds are not announced, or banners would crowd the questions. */
export function startsRound(questions: Question[], index: number): boolean {
  const { round: name, instructions, factor, isTieBreak } = questions[index] ?? {};
  if (index > 0 && name === questions[index - 1]?.round) return false;
  if (instructions || factor || isTieBreak) return true;
  if (name === undefined) return false;
  return roundsOf(questions).length <= Math.max(ALWAYS_ANNOUNCED, questions.length / 2);
}

export function roundTitle(t: Translator, name = t("unnamedRound")): string {
  return /^\d+$/.test(name) ? t("numberedRound", { number: name }) : name;
}

export function factorText(t: Translator, factor: number): string {
  return { 2: t("doublePoints"), 3: t("triplePoints") }[factor] ?? t("pointsTimes", { factor });
}
