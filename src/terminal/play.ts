import { randomInt } from "node:crypto";
import { lexicon } from "../base/lexicon.ts";
import { inLanguage, isOnlyInEnglish } from "../formats/in-language.ts";
import { requirePlayable } from "../formats/read-quiz.ts";
import { describeProblem } from "../formats/reading.ts";
import { en } from "../locales/catalogues.ts";
import { drawQuestions, type Order } from "../quiz/draw.ts";
import {
  DEFAULT_SETTINGS,
  type Game,
  type GameEvent,
  type Settings,
  type Step,
} from "../quiz/game.ts";
import type { Question } from "../quiz/question.ts";
import { seededRandom } from "../quiz/random.ts";
import { questionAt } from "../quiz/records.ts";
import { missedIndexes } from "../quiz/standings.ts";
import { startGame, step } from "../quiz/step.ts";
import { dueAt } from "../quiz/timing.ts";
import { openPrompter, type Prompter, print, warn } from "./console.ts";
import { recordResult } from "./history-file.ts";
import { MediaFolder } from "./media.ts";
import { mediaFor, readFileOrPack } from "./quiz-file.ts";
import { resultOf, showEffect } from "./show-game.ts";

export interface PlayOptions {
  order: Order;
  spelling: Settings["spelling"];
  questions?: number;
  seed?: number;
  language?: string;
}

const PLAYER = { id: "player", name: "You" };

/** Drives the engine on a clock that stands still while the player thinks, then leaps ahead. */
async function run({ game, effects }: Step, prompter: Prompter, media: MediaFolder): Promise<Game> {
  let now = 0;
  const send = (event: GameEvent): void => {
    const next = step(game, event, lexicon);
    game = next.game;
    effects.push(...next.effects);
  };
  for (let effect = effects.shift(); effect; effect = effects.shift()) {
    showEffect(game, effect, media);
    send({ type: "posted", effect, at: now });
    if (effect.type === "ask") {
      const text = await prompter.ask("> ");
      if (text === undefined) send({ type: "end", ending: "stopped", at: now });
      else
        send({
          type: "replies",
          replies: [{ id: "1", at: now, player: PLAYER, text, via: "prompt" }],
        });
    }
    if (effects.length > 0) continue;
    now = dueAt(game) ?? now;
    send({ type: "tick", at: now });
  }
  return game;
}

async function offerReview(game: Game, prompter: Prompter): Promise<void> {
  const missed = missedIndexes(resultOf(game).marks);
  if (missed.length === 0) return;
  let choice: string | undefined;
  do
    choice = (
      await prompter.ask("Show the questions you missed, with their answers? (y/n) ")
    )?.trim();
  while (choice !== undefined && !/^(y|yes|n|no)$/i.test(choice));
  if (!/^y/i.test(choice ?? "")) return;
  for (const index of missed) {
    const { question, answers } = questionAt(game, index);
    print(`${index + 1}. ${question}  ${answers[0]}`);
  }
}

export async function play(path: string, difficulty: number, options: PlayOptions): Promise<void> {
  const quiz = await readFileOrPack(path, options.language);
  requirePlayable(quiz);
  for (const problem of quiz.problems) warn(describeProblem(en, problem, quiz.format));

  const { order, seed = randomInt(2 ** 31), questions: size = quiz.questions.length } = options;
  const main = quiz.questions.filter(({ isTieBreak }) => !isTieBreak);
  const choice = { language: options.language, judgedIn: options.language };
  const adapt = (question: Question): Question => inLanguage(question, quiz, choice);
  const questions = drawQuestions(main, { order, count: size, adapt }, seededRandom(seed));
  if (isOnlyInEnglish(quiz, options)) warn(en("onlyInEnglish"));
  const settings = { ...DEFAULT_SETTINGS, difficulty, spelling: options.spelling };
  const prompter = openPrompter();
  try {
    const game = await run(
      startGame({
        title: quiz.name,
        host: PLAYER,
        suppliers: [],
        seed,
        isSolo: true,
        settings,
        questions,
      }),
      prompter,
      new MediaFolder(await mediaFor(quiz, questions)),
    );
    try {
      await recordResult(game, resultOf(game).correct);
    } finally {
      await offerReview(game, prompter);
    }
  } finally {
    prompter.close();
  }
}
