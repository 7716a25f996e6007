// What a page of history or of the leaderboard costs in a young guild and in an old one.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { history } from "../commands/quiz/history.ts";
import { leaderboard } from "../commands/quiz/leaderboard.ts";
import { summarize } from "../src/league/night.ts";
import { doneRecords } from "../src/quiz/records.ts";
import { writeNight } from "../src/store/nights.ts";
import { openStore } from "../src/store/open.ts";
import { updateRoot } from "../src/store/root.ts";
import { numbered, Table } from "../test/support/table.ts";

const REGULARS = 100;
const SIZES = [100, 10_000];
const folder = mkdtempSync(join(tmpdir(), "quiznight-"));
const store = await openStore(`sqlite://${folder}/bench.sqlite`);

/** Ten line-ups of ten players, who take turns. */
const games = Array.from({ length: REGULARS / 10 }, (_, lineUp) => {
  const table = new Table({ questions: numbered(20) });
  const replies = Array.from({ length: 10 }, (_, seat) => [
    `p${lineUp * 10 + seat}`,
    seat % 3 ? "right" : "wrong",
  ]);
  while (doneRecords(table.game).length < 20) table.round(Object.fromEntries(replies));
  return table.advance().game;
});

for (const size of SIZES) {
  await store.transact(String(size), async (guild) => {
    for (let number = 1; number <= size; number++) {
      await writeNight(
        guild,
        summarize(games[number % games.length], String(number), {
          number,
          season: 1,
          month: "2027-01",
        }),
      );
    }
    await updateRoot(guild, () => ({ nights: size }));
  });
}

/** A press on a public message, answered into the void: all of the bot's work, and no network. */
const click = (guildId) => ({
  guildId,
  user: { id: "p1" },
  isMessageComponent: () => false,
  isModalSubmit: () => false,
  reply: () => undefined,
  deferReply: async () => undefined,
  editReply: async () => undefined,
});
const PAGES = {
  "history, first page": [history.components.history, ["", "0"]],
  "history, last page": [history.components.history, ["", "99999"]],
  "history of one player": [history.components.history, ["p1", "0"]],
  "leaderboard, with its picture": [leaderboard.components.leaderboard, ["all", "0"]],
  "leaderboard, second page": [leaderboard.components.leaderboard, ["all", "1"]],
};

const results = {};
for (const [name, [show, args]] of Object.entries(PAGES)) {
  const times = SIZES.map(() => []);
  for (let run = 0; run < 101; run++) {
    for (const [index, size] of SIZES.entries()) {
      const start = performance.now();
      await show(click(String(size)), args, { store });
      times[index].push(performance.now() - start);
    }
  }
  const [young, old] = times.map((all) => all.sort((a, b) => a - b)[50]);
  results[name] = {
    "100 nights (ms)": Number(young.toFixed(2)),
    "10,000 nights (ms)": Number(old.toFixed(2)),
    ratio: Number((old / young).toFixed(2)),
  };
}
console.table(results);
await store.close();
rmSync(folder, { recursive: true });
