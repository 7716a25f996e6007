import { readFileSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { readEnv } from "../base/env.ts";
import { codeOf, messageOf, StoreDown, UsageError, UserError } from "../base/errors.ts";
import { ROOT } from "../base/root.ts";
import { DEFAULT_PACK } from "../formats/packs/packs.ts";
import { LANGUAGES } from "../locales/catalogues.ts";
import { DEFAULT_DIFFICULTY, DIFFICULTY_TABLE, parseDifficulty } from "../quiz/difficulty.ts";
import { ORDERS } from "../quiz/draw.ts";
import { DEFAULT_SETTINGS, Settings } from "../quiz/game.ts";
import { check } from "../terminal/check.ts";
import { print, warn } from "../terminal/console.ts";
import { type PlayOptions, play } from "../terminal/play.ts";

const SAMPLE_QUESTIONS = 10;

// discord.js and the stores are slow to load, so only the commands that need them do.
const runBot = async (): Promise<void> => (await import("./bot.ts")).bot();

function wholeNumberFrom(min: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${min} or more.`);
  };
}

async function hostOrSample(): Promise<void> {
  if (readEnv().token) return runBot();
  print("No DISCORD_TOKEN is set, so here is a quiz to play in the terminal.");
  print("To host on Discord, run `quiznight setup` (in a checkout: `npm start -- setup`).");
  print("It takes you from no bot to an invite link.\n");
  await play(DEFAULT_PACK, DEFAULT_DIFFICULTY, {
    order: "random",
    spelling: DEFAULT_SETTINGS.spelling,
    questions: SAMPLE_QUESTIONS,
  });
}

function createProgram(): Command {
  const manifest = readFileSync(new URL("package.json", ROOT), "utf8");
  const program = new Command("quiznight")
    .description(
      "Host a quiz night on Discord, or play one here.\nWith no command: runs the bot if DISCORD_TOKEN is set, and otherwise a sample quiz.",
    )
    .version(JSON.parse(manifest).version)
    .showHelpAfterError("Run `quiznight --help` for the commands and their options.")
    .exitOverride();

  program
    .command("play", { isDefault: true })
    .description("play a file or a bundled pack here (the word play is optional)")
    .argument("<file>", "a quiz file, or the name of a bundled pack")
    .argument("[level]", "the difficulty, 1 to 6")
    .addOption(
      new Option("--order <order>", "the order of the questions").choices(ORDERS).default("random"),
    )
    .addOption(
      new Option("--spelling <spelling>", "whether small slips are forgiven")
        .choices(Settings.shape.spelling.options)
        .default(DEFAULT_SETTINGS.spelling),
    )
    .addOption(
      new Option(
        "--language <code>",
        "judge answers in this language, and not in the quiz's own",
      ).choices(LANGUAGES),
    )
    .option("--questions <n>", "ask only this many", wholeNumberFrom(1))
    .option("--doubted", "also ask the questions that may have been misread")
    .option("--seed <n>", "get the same order and clues each time", wholeNumberFrom(0))
    .addHelpText("after", `\nDifficulties, with the clue for Paris:\n${DIFFICULTY_TABLE}`)
    .action((file: string, level: string | undefined, options: PlayOptions) => {
      if (level === undefined) {
        throw new UsageError(
          `To play ${file} as a quiz, add a difficulty, as in \`quiznight ${file} 3\`:\n${DIFFICULTY_TABLE}`,
        );
      }
      return play(file, parseDifficulty(level), options);
    });
  program
    .command("check")
    .description("show how a quiz file is read")
    .argument("<file>", "a quiz file, or the name of a bundled pack")
    .option("--json", "print the questions and problems as JSON")
    .action(check);
  program
    .command("convert")
    .description("write a quiz as it was read, in the plain format, to mend in any editor")
    .argument("<file>", "a quiz file, or the name of a bundled pack")
    .argument("<out>", "the file to write: a .txt, or a .zip if it has pictures or sounds")
    .action(async (file, out) => (await import("../terminal/convert.ts")).convert(file, out));
  program.command("bot").description("register the slash commands and run the bot").action(runBot);
  program
    .command("setup")
    .description("connect a Discord bot, step by step")
    .action(async () => (await import("./setup.ts")).setup());
  program
    .command("history")
    .description("list a server's finished nights, newest first")
    .requiredOption("--guild <id>", "the server's id")
    .option("--json", "print them as JSON")
    .action(async (options) => (await import("../terminal/history.ts")).history(options));
  program
    .command("house")
    .description("play the Haunted House, a text adventure")
    .action(async () => (await import("../terminal/house.ts")).house());
  program
    .command("backup")
    .description("copy the whole store to a file; works while the bot runs")
    .argument("<file>", "the file to write")
    .action(async (file) => (await import("./backup.ts")).backup(file));
  program
    .command("restore")
    .description("fill the store from a backup")
    .argument("<file>", "a file that backup wrote")
    .option("--replace", "erase what the store holds first")
    .action(async (file, options) => (await import("./backup.ts")).restore(file, options));
  return program;
}

function sentenceFor(error: unknown): string {
  if (error instanceof UserError) return error.message;
  if (error instanceof StoreDown)
    return `The store failed: ${error.message}. Mend that, and try again.`;
  return `Quiz Night failed unexpectedly: ${messageOf(error)}. Please report this.`;
}

export async function main(): Promise<void> {
  // A reader such as `head` may stop listening; the job still finishes and is recorded.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") process.exitCode = 1;
  });
  try {
    await (process.argv.length > 2 ? createProgram().parseAsync() : hostOrSample());
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    warn(sentenceFor(error));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
  // A request or a connection that is still under way would keep the process alive.
  setTimeout(() => process.stdout.write("", () => process.exit()), 200).unref();
}
