// Draws the manual's pictures from a made-up season and night, played through the real engine.

import { writeFileSync } from "node:fs";
import { withMedia } from "../src/discord/cards/media.ts";
import { effectCard } from "../src/discord/channel/effect-card.ts";
import { readPackText } from "../src/formats/read-quiz.ts";
import { summarize } from "../src/league/night.ts";
import { leagueTable, withNightChanged } from "../src/league/totals.ts";
import { en } from "../src/locales/catalogues.ts";
import { drawBundled } from "../src/pictures/bundled.ts";
import { drawLeaderboard } from "../src/pictures/leaderboard.ts";
import { ownMediaOf } from "../src/quiz/media.ts";
import { seededRandom } from "../src/quiz/random.ts";
import { doneRecords } from "../src/quiz/records.ts";
import { numbered, Table } from "../test/support/table.ts";
import { drawChannel } from "./discord-drawing.ts";

const HANDLES = [
  "Otter",
  "Night Owl",
  "Pangolin",
  "Красная панда",
  "Heron",
  "Axolotl",
  "Bee-eater",
  "Marmot",
  "Puffin",
  "Gecko",
  "Wren",
];
const random = seededRandom(4);

function playNight(number) {
  const players = HANDLES.filter(() => random(10) > 1);
  const table = new Table({ questions: numbered(20) });
  while (doneRecords(table.game).length < 20) {
    table.round(
      Object.fromEntries(
        players.map((name) => [
          name,
          random(100) < 80 - 4 * HANDLES.indexOf(name) ? "right" : "wrong",
        ]),
      ),
    );
  }
  const { game } = table.advance();
  return { game, night: summarize(game, "1", { number, season: 1, month: "" }) };
}

const season = Array.from({ length: 12 }, (_, index) => playNight(index + 1));
const totals = season.reduce((sum, { night }) => withNightChanged(sum, [], night.credits), []);
writeFileSync("docs/leaderboard.png", await drawLeaderboard(en, "season-1", leagueTable(totals)));

const NIGHT = `Who wrote Emma? Jane Austen | Austen
Which country's flag is this? Bhutan
Picture: flags/bt.svg

Which of these has no moon?
A. Mars
B. Venus*
C. Neptune
Note: Mercury is the only other planet without one.`;
const REPLIES = [
  { Otter: "austen", Heron: "Brontë", Puffin: "jane austen i think", Gecko: "wait what" },
  { Otter: "Nepal", Heron: "Bhutan", Puffin: "bhutan", Gecko: "Wales" },
  { Otter: "a", Heron: "b", Puffin: "b", Gecko: "c" },
];

const table = new Table({
  questions: (await readPackText(NIGHT, "en")).questions,
  seconds: 25,
});
const hosted = () => ({
  id: "1",
  night: 12,
  game: { ...table.game, title: "Friday at the Red Lion" },
});
const card = (type, index) => effectCard(hosted(), { type, index }, table.now);
const [intro, asked, reveals] = [await card("intro"), [], []];
for (const [index, replies] of REPLIES.entries()) {
  const question = table.advance().game.questions[index];
  asked.push(
    withMedia(
      await card("ask", index),
      question,
      "question",
      await drawBundled(ownMediaOf([question])),
    ),
  );
  for (const [name, text] of Object.entries(replies)) table.say(name, text);
  table.advance();
  reveals.push(await card("reveal", index));
}
table.advance();
const chat = Object.entries(REPLIES[0]).map(([author, content]) => ({ author, content }));
writeFileSync(
  "docs/night.png",
  await drawChannel([[intro, asked[0], ...chat], [asked[1], reveals[2]], [await card("finish")]]),
);
