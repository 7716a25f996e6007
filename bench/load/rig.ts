import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { playersOf } from "../../src/league/credits.ts";
import { allNights } from "../../src/store/nights.ts";
import { openStore } from "../../src/store/open.ts";
import { LoopbackDiscord, timeOf } from "../../test/loopback/discord.ts";

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
export const BIN = beside("../../bin/quiznight.js");
const KINDS = { Question: "question", Answer: "reveal", "🏆": "podium" };

export const times = (size, make) => Array.from({ length: size }, (_, index) => make(index));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const ratio = (a, b) => Number((a / b).toFixed(2));

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);

export function quizOf(questions) {
  return {
    name: "load.txt",
    content: times(questions, (n) => `What is word ${n}? lantern\n`).join(""),
  };
}

/** Calls `act` for each item, spread evenly over `span` ms. */
export async function spread(items, span, act) {
  const start = Date.now();
  const results = [];
  for (const [index, item] of items.entries()) {
    const wait = start + (span * index) / items.length - Date.now();
    if (wait > 5) await delay(wait);
    results.push(act(item, index));
  }
  return Promise.all(results);
}

/** The loopback Discord on the real clock, and processes to measure against it. */
export class Rig {
  folder = mkdtempSync(join(tmpdir(), "quiznight-"));
  storeUrl = `sqlite://${this.folder}/data/quiznight.sqlite`;
  #children = [];
  #posts = new Map();

  static async create() {
    const rig = new Rig();
    rig.discord = await LoopbackDiscord.start();
    rig.discord.on("post", (message, channel) => {
      const kind = KINDS[message.embeds[0]?.title.split(" ")[0]] ?? "other";
      rig.#posts.get(channel)?.({ kind, message, at: timeOf(message) });
    });
    return rig;
  }

  startBot() {
    return this.#launch(BIN, "bot");
  }

  startDistantBot() {
    const load = JSON.stringify(beside("../../bin/load.js"));
    return this.#launch("-e", `require(${load}).load("bench/load/distant-bot.ts")`);
  }

  startBaseline() {
    return this.#launch(beside("baseline.js"));
  }

  /** Plays a game to its podium, calling `onQuestion` for each. Returns the start and the bot's posts. */
  async play(host, options, onQuestion) {
    const posts = [];
    const acts = [];
    const podium = new Promise((resolve) => {
      this.#posts.set(host.channel, (post) => {
        posts.push(post);
        if (post.kind === "question") acts.push(onQuestion(post, acts.length));
        if (post.kind === "podium") resolve();
      });
    });
    const start = await host.slash("quiz start", { order: "file", ...options });
    await podium;
    const ofKind = (kind) => posts.filter((post) => post.kind === kind);
    return {
      start,
      intro: posts[0],
      questions: ofKind("question"),
      reveals: ofKind("reveal"),
      results: await Promise.all(acts),
    };
  }

  /** The right answers that the guilds' histories hold. */
  async rightAnswers(...guilds) {
    const store = await openStore(this.storeUrl);
    const nights = await Promise.all(guilds.map(({ id }) => store.inspect(id, allNights)));
    await store.close();
    return sum(
      nights.flat().flatMap(({ table }) => playersOf(table).map(({ correct }) => correct)),
    );
  }

  stopAll() {
    return Promise.all(
      this.#children.splice(0).map((child) => child.kill() && once(child, "close")),
    );
  }

  async close() {
    await this.stopAll();
    await this.discord.close();
    rmSync(this.folder, { recursive: true });
    if (this.discord.refusals.length > 0)
      throw new Error(`Discord refused: ${this.discord.refusals.slice(0, 5)}`);
  }

  /** Returns the function that asks the process for its CPU time and memory. */
  async #launch(...args) {
    const { token, apiUrl } = this.discord;
    const profiling = process.env.PROFILE
      ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`]
      : [];
    const child = spawn(
      process.execPath,
      [...profiling, "--expose-gc", "--import", beside("probe.js"), ...args],
      {
        cwd: this.folder,
        env: { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl },
        stdio: ["ignore", "pipe", "inherit", "ipc"],
      },
    );
    this.#children.push(child);
    await new Promise((resolve) =>
      child.stdout.on("data", (text) =>
        /Ready|Stopped/.test(text) ? resolve() : process.stderr.write(text),
      ),
    );
    return async (message = {}) => {
      child.send(message);
      return (await once(child, "message"))[0];
    };
  }
}
