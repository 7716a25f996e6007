import { clip } from "../base/text.ts";
import type { Grammar } from "../judge/grammars/grammar.ts";
import { grammarOf } from "../judge/grammars/index.ts";
import { twoWaysOf } from "../judge/talk.ts";
import type { Message } from "../locales/catalogues.ts";
import type { Order } from "../quiz/draw.ts";
import type { MediaBytes } from "../quiz/media.ts";
import type { Question } from "../quiz/question.ts";
import { hasNamedRounds } from "../quiz/rounds.ts";
import { doubtsAbout } from "./doubts.ts";
import type { Draft, Found, RoundDraft, Spot } from "./draft.ts";
import { clean, draftText } from "./draft.ts";
import { bracketTaken } from "./keys/brackets.ts";
import { withKeysRead } from "./keys/drafts.ts";
import type { Detector } from "./language.ts";
import { checkQuestionCount, MAX_ROUND_LENGTH, QUIZ_LIMIT } from "./limits.ts";
import { attachMedia } from "./media/attach.ts";
import type { Files } from "./media/media-box.ts";
import { MediaBox } from "./media/media-box.ts";
import type { Mention } from "./media/mentions.ts";
import { takeMedia } from "./media/mentions.ts";
import { Views } from "./media/views.ts";
import { cleanDraft, questionOf } from "./question.ts";
import type { Problem, Reading } from "./reading.ts";
import { describe } from "./reading.ts";
import type { Round } from "./round.ts";
import { readRound } from "./round.ts";
import { share } from "./source.ts";
import { warningsAbout } from "./warnings.ts";

const MAX_LISTED = 10_000;
const TRIAL_QUESTIONS = 100;
/** The language is detected from at most this many drafts. More would only take memory. */
const MOST_WAITING = 300;

const inOrder = (a: Spot, b: Spot): number => a.sheet - b.sheet || a.line - b.line;

/** Collects what a reader finds. */
export class Findings {
  /** What the file calls itself. */
  title: string | undefined;
  encoding: string | undefined;
  /** Set by a file that says so, and otherwise told from its questions. */
  language: string | undefined;
  order: Order | undefined;
  /** What a workbook's number cells were written out as. Their marks are English in any quiz. */
  readonly cellNumbers = new Set<string>();
  /** What to call each line, if not by its place in the text. */
  numbers: number[] | undefined;
  readonly views = new Views();
  private readonly sheets = [""];
  private found: Found[] = [];
  private readonly problems: (Problem & Spot)[] = [];
  private readonly titles: (Problem & Spot)[] = [];
  private readonly brackets: Problem[] = [];
  private unlisted = 0;
  private round = { heading: "", said: "", read: readRound() };

  private waiting: { spot: Spot; draft: Draft }[] | undefined = [];

  constructor(
    public format: string,
    private readonly detect?: Detector,
  ) {}

  get size(): number {
    const isAnswered = ({ answers, keys = [], items = [] }: Draft): boolean =>
      [...answers, ...keys, ...items].some(Boolean);
    return this.waiting?.filter(({ draft }) => isAnswered(draft)).length ?? this.found.length;
  }

  /** The media that each question names. */
  get mentions(): Mention[][] {
    return this.found.map(({ draft }) => draft?.media ?? []);
  }

  startSheet(name: string): void {
    this.sheets.push(name.slice(0, 31));
  }

  add(line: number, draft: Draft): void {
    const spot = this.spotOf(line);
    for (const mention of draft.media ?? [])
      mention.line = mention.line && this.spotOf(mention.line).line;
    if (!this.waiting) this.take(spot, draft);
    else if (this.waiting.push({ spot, draft }) >= MOST_WAITING) this.settleLanguage();
  }

  /** How a key is read depends on the language, so the first drafts are held until that is detected. */
  private settleLanguage(): void {
    const { waiting } = this;
    if (!waiting) return;
    this.waiting = undefined;
    const asked = waiting.map(({ draft }) => clean(takeMedia(draft.question.slice(0, 500)).text));
    const keys = waiting.flatMap(({ draft }) => draft.keys ?? draft.answers);
    this.language ??= this.detect?.(asked.filter(Boolean), keys);
    for (const { spot, draft } of waiting) this.take(spot, draft);
  }

  /** A number from a cell, as the quiz's language would not mistake it. */
  private inOwnMarks(key: string, { decimalMarks }: Grammar): string {
    if (!this.cellNumbers.has(key) || !decimalMarks.includes(",")) return key;
    return key.replace(",", "").replace(".", decimalMarks[0] ?? ".");
  }

  private take(spot: Spot, written: Draft): void {
    const grammar = grammarOf(this.language);
    const keys = written.keys?.map((key) => this.inOwnMarks(key, grammar));
    const draft = cleanDraft(withKeysRead({ ...written, keys }, grammar));
    const faults: Message[] = [];
    const round = this.roundOf(draft);
    const question = questionOf(draft, round, this.language, (fault) => faults.push(fault));
    for (const fault of faults) {
      const text = draft.question || draft.answers.join(" ");
      this.list(spot, text, fault, question ? {} : { unread: draftText(draft) });
    }
    if (!question) return;
    const bracket = draft.key?.endsWith(")") && bracketTaken(draft.key, question.answers);
    if (bracket && this.brackets.length < MAX_LISTED)
      this.brackets.push(describe(spot.line, question.question, bracket, this.sheets[spot.sheet]));
    const { guess, isUnlabelled, isNumbered } = draft;
    const found = { sheet: spot.sheet, line: spot.line, question, guess, isUnlabelled, isNumbered };
    checkQuestionCount(this.found.push(draft.media.length > 0 ? { ...found, draft } : found));
  }

  /** Text that is not played. */
  problem(line: number, text: string, fault: Message): void {
    this.list(this.spotOf(line), text, fault, { unread: text });
  }

  /** Text that is no question: a title or a rule if it stands above them all, else a problem. */
  stray(line: number, text: string, fault: Message): void {
    if (this.size > 0 || /[?？]/.test(text) || this.titles.length >= MAX_LISTED) {
      this.problem(line, text, fault);
      return;
    }
    this.list(this.spotOf(line), text, fault, { unread: text }, this.titles);
    if (this.titles.length === 1 && text.length <= MAX_ROUND_LENGTH) this.title ??= text;
  }

  /** `files` are those that came with the quiz. */
  async finish(files?: Files): Promise<Reading> {
    this.settleLanguage();
    const media = await this.attachAll(files);
    for (const [at, fault] of doubtsAbout(this.found, this)) {
      const found = this.found[at];
      if (found) this.list(found, found.question.question, fault, { at, isDoubt: true });
    }
    return { ...this.asRead(), media };
  }

  /** The reading, before media are attached and doubts are added. */
  asRead(): Reading {
    this.settleLanguage();
    const questions = this.found.map(({ question }) => question);
    const lines = this.found.map(({ line }) => line);
    shuffleIfAlwaysFirst(questions, grammarOf(this.language));
    // With nothing before it, there is no tie to break.
    if (questions.every(({ isTieBreak }) => isTieBreak))
      for (const question of questions) delete question.isTieBreak;
    const warnings = warningsAbout(questions, lines).concat(this.brackets);
    const [above] = this.titles;
    if (above && this.size > 0) {
      warnings.unshift({
        line: above.line,
        message: ["takenAsTitle", { lines: this.titles.length }],
        unread: this.titles.map(({ unread }) => unread).join("\n"),
      });
    }
    return {
      format: this.format,
      title: clip(clean(takeMedia(this.title ?? "").text), MAX_ROUND_LENGTH) || undefined,
      language: this.language,
      order: this.order ?? (this.isInOrder(questions) ? "file" : undefined),
      questions,
      lines,
      problems: this.placedProblems(),
      warnings: warnings.slice(0, MAX_LISTED),
    };
  }

  private isInOrder(questions: Question[]): boolean {
    return share(this.found, ({ isNumbered }) => isNumbered) > 0.5 || hasNamedRounds(questions);
  }

  private spotOf(line: number): Spot {
    return { sheet: this.sheets.length - 1, line: this.numbers?.[line - 1] ?? line };
  }

  private list(
    { sheet, line }: Spot,
    text: string,
    fault: Message,
    more: Partial<Problem>,
    list = this.problems,
  ): void {
    if (list.length >= MAX_LISTED) this.unlisted++;
    else list.push({ sheet, ...describe(line, text, fault, this.sheets[sheet]), ...more });
  }

  private placedProblems(): Problem[] {
    const all = this.problems.concat(this.size === 0 ? this.titles : []).sort(inOrder);
    let next = 0;
    const problems: Problem[] = all.map(({ sheet, ...problem }) => {
      const spot = { sheet, line: problem.line };
      while (inOrder(this.found[next] ?? spot, spot) < 0) next++;
      return { at: next, ...problem };
    });
    if (this.unlisted === 0) return problems;
    const message: Message = ["moreProblems", { problems: this.unlisted }];
    return [...problems, { line: all.at(-1)?.line ?? 1, message, at: next }];
  }

  /** A round's name may be long and head many questions, so it is read only once. */
  private roundOf({ round: heading = "", instructions }: RoundDraft): Round {
    const isSame = heading === this.round.heading;
    const said = instructions ?? (isSame ? this.round.said : "");
    if (!isSame || said !== this.round.said)
      this.round = { heading, said, read: readRound(heading, said) };
    return this.round.read;
  }

  /** Drops each question that lacks what it needs, and gives the bytes for the rest. */
  private async attachAll(files: Files | undefined): Promise<MediaBytes | undefined> {
    const box = new MediaBox(files, this.views);
    const kept: Found[] = [];
    for (const found of this.found) {
      const { question, draft, sheet } = found;
      const lacks = draft ? await attachMedia(question, draft.media ?? [], box) : [];
      const fatal = lacks.find(({ isNeeded }) => isNeeded);
      for (const lack of lacks) {
        const more = draft && lack === fatal ? { unread: draftText(draft) } : {};
        this.list({ sheet, line: lack.line ?? found.line }, question.question, lack.fault, more);
      }
      if (!fatal) kept.push(found);
    }
    this.found = kept;
    return box.bytes.size > 0 ? box.bytes : undefined;
  }
}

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

function shuffleIfAlwaysFirst(questions: Question[], grammar: Grammar): void {
  const withChoices = questions
    .filter((question) => question.kind === "choice")
    .filter(({ choices }) => !twoWaysOf(choices[0] ?? "", grammar));
  // With fewer than three, it may well be chance.
  if (
    withChoices.length < 3 ||
    withChoices.some(({ choices, answers }) => choices[0] !== answers[0])
  )
    return;
  for (const question of withChoices) question.shuffle = true;
}
