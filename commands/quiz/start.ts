import { type Card, lines } from "../../src/discord/cards/card.ts";
import { bold, fit, plain } from "../../src/discord/cards/markdown.ts";
import { cardsNamed } from "../../src/discord/cards/styles/index.ts";
import {
  requireMayAttach,
  slowmodeWarning,
} from "../../src/discord/interactions/bot-permissions.ts";
import type { App, Slash, Subcommand } from "../../src/discord/interactions/command.ts";
import { choiceOf, named, subcommand } from "../../src/discord/interactions/naming.ts";
import { keepLineToHost, respond, translatorOf } from "../../src/discord/interactions/respond.ts";
import { isOnlyInEnglish, judgedLanguage } from "../../src/formats/in-language.ts";
import { requirePlayable } from "../../src/formats/read-quiz.ts";
import { describeProblem, shareAmiss } from "../../src/formats/reading.ts";
import type { Translator } from "../../src/locales/catalogues.ts";
import { languageName, percentIn } from "../../src/locales/intl.ts";
import {
  cardLanguage,
  type GameOptions,
  optionsFrom,
  questionCount,
} from "../../src/quiz/options.ts";
import { mainCount } from "../../src/quiz/question.ts";
import { callsEverything } from "../../src/quiz/sequence.ts";
import { styleNames } from "../../src/quiz/styles/index.ts";
import { MAX_TITLE_LENGTH } from "../../src/quiz/title.ts";
import type { SuppliedQuiz } from "../../src/store/packs.ts";
import { controlButtons } from "../components/controls.ts";
import { tidyCopyCard } from "../components/tidy-copy.ts";
import { addGameOptions, languageOption, readGameOptions } from "../options/game.ts";
import { configForHosting, defaultsFor, launch, notHereCard } from "../options/launch.ts";
import { chosenQuiz, suggestPacks } from "../options/quiz.ts";
import { readTiming, scheduleNight } from "../options/schedule.ts";

const MOST_AMISS = 1 / 5;

/** A problem quotes the file, so only those who hold the key are told more than their number. */
function problemsText(t: Translator, quiz: SuppliedQuiz, askerId: string): string | undefined {
  const { problems, format, keyHolders } = quiz;
  if (problems.length === 0) return undefined;
  const list = fit(problems, (problem) => plain(describeProblem(t, problem, format)), "\n", 600);
  return lines(
    t("problemsInFile", { problems: problems.length }),
    keyHolders.includes(askerId) && list,
  );
}

/** What leads the reply if much of the file went wrong. Only those who have seen its answers get the copy. */
async function alarmFor(slash: Slash, quiz: SuppliedQuiz, app: App): Promise<Card | undefined> {
  const t = translatorOf(slash);
  const amiss = shareAmiss(quiz);
  if (amiss <= MOST_AMISS) return undefined;
  const alarm = t("muchIsAmiss", { share: percentIn(t, amiss) });
  if (!quiz.keyHolders.includes(slash.user.id)) return { content: alarm };
  // The game is under way, so a copy that fails must not read as a start that failed.
  const copy = await tidyCopyCard(slash, quiz, app).catch((error: unknown): Card => {
    app.log.warn({ err: error, guildId: slash.guildId }, "Cannot make a tidy copy");
    return {
      content: t("noTidyCopy"),
    };
  });
  return { ...copy, content: lines(alarm, copy.content, "") };
}

/** Names the language that answers are judged in, wherever the host might expect another. */
function languageLine(t: Translator, quiz: SuppliedQuiz, options: GameOptions): string | false {
  if (isOnlyInEnglish(quiz, options)) return t("onlyInEnglish");
  const language = judgedLanguage(quiz, options);
  if (language === undefined) return options.locale !== "en" && t("judgedInEnglish");
  return (
    language !== cardLanguage(options) && t("judgedIn", { language: languageName(t, language) })
  );
}

async function startNow(
  slash: Slash,
  quiz: SuppliedQuiz,
  options: GameOptions,
  app: App,
): Promise<Card> {
  const t = translatorOf(slash);
  const isSecret = app.games.secretsIn(slash.guildId);
  const game = await launch(slash, quiz, options, app);
  const main = quiz.questions.filter(({ isTieBreak }) => !isTieBreak);
  const asked = mainCount(game.questions);
  return {
    content: lines(
      t("startingQuiz", { quiz: bold(quiz.name, 100), asked, all: main.length }),
      asked < questionCount(main.length, options) && t("someAreInPlay"),
      game.questions.some(isSecret) && t("alsoInPlayElsewhere"),
      asked < game.questions.length && t("tieBreakFollows"),
      callsEverything(game) ? t("runItFromDesk") : t("howToOverrule"),
    ),
    components: [controlButtons(t, slash.id)],
  };
}

async function startOrSchedule(slash: Slash, app: App): Promise<Card> {
  const t = translatorOf(slash);
  if (!slash.guild) return notHereCard(t, app);
  const config = await configForHosting(slash, app);
  const given = readGameOptions(slash);
  const timing = readTiming(slash, config.zone, app.clock.now());
  await app.games.resume(slash.guildId);
  if (!timing) app.games.requireFree(slash.channelId);
  const defaults = defaultsFor(slash, config);
  const quiz = await chosenQuiz(slash, app, cardLanguage({ ...defaults, ...given }));
  const options = optionsFrom(defaults, quiz, given);
  requirePlayable(quiz);
  requireMayAttach(slash, quiz.questions);

  const card = timing
    ? { content: await scheduleNight(slash, quiz, options, timing, app) }
    : await startNow(slash, quiz, options, app);
  const chatWarning =
    options.answers === "chat" &&
    (app.games.readsChat ? slowmodeWarning(t, slash) : t("cannotReadChat"));
  const alarm = await alarmFor(slash, quiz, app);
  return {
    ...alarm,
    ...card,
    content: lines(
      alarm?.content,
      card.content,
      languageLine(t, quiz, options),
      chatWarning,
      problemsText(t, quiz, slash.user.id),
    ),
  };
}

export const start: Subcommand = {
  data: addGameOptions(
    subcommand("start", "aboutStart")
      .addAttachmentOption((option) => named(option, "file", "aboutFileToPlay"))
      .addStringOption((option) => named(option, "pack", "aboutPack").setAutocomplete(true))
      .addStringOption((option) =>
        named(option, "style", "aboutStyle").addChoices(
          styleNames().map((style) => choiceOf(style, cardsNamed(style).about)),
        ),
      ),
  )
    .addStringOption((option) =>
      named(option, "title", "aboutTitle").setMaxLength(MAX_TITLE_LENGTH),
    )
    .addStringOption((option) => languageOption(option, "aboutGameLanguage"))
    .addBooleanOption((option) => named(option, "league", "aboutLeague"))
    .addStringOption((option) => named(option, "at", "aboutAt").setMaxLength(100))
    .addBooleanOption((option) => named(option, "weekly", "aboutWeekly")),

  // Private, since a public reply would show everyone the answer key.
  async execute(slash, app) {
    const replied = respond(slash, () => startOrSchedule(slash, app));
    keepLineToHost(slash, slash.id, replied, app);
    await replied;
  },

  autocomplete: suggestPacks,
};
