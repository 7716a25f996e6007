import { unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { uploadsOf } from "../../src/discord/interactions/uploads.ts";
import { summarize } from "../../src/league/night.ts";
import { csvHeader, csvLines } from "../../src/league/spreadsheets.ts";
import { statsOf } from "../../src/league/stats.ts";
import { leagueTable } from "../../src/league/totals.ts";
import { numbered, Table } from "../support/table.ts";

function nightOf(rounds, { keyHolders = [], before, after, ...settings } = {}) {
  const table = new Table({ questions: numbered(rounds.length), ...settings });
  before?.(table);
  for (const replies of rounds) table.round(replies);
  after?.(table.advance());
  return summarize({ ...table.send({ type: "end", ending: "stopped" }).game, keyHolders }, "1", {
    number: 1,
    season: 1,
    month: "",
  });
}
const creditsOf = (...night) =>
  nightOf(...night).credits.map(
    ({ id, correct, isWin }) => `${id} ${correct}${isWin ? " wins" : ""}`,
  );
const ruling = (id, verdict, index, attemptId) => (table) =>
  table.send({ type: "ruling", by: { id, name: id }, verdict, index, attemptId });

test("a night with one player does not count, nor a win with no points", () => {
  expect(creditsOf([{ ana: "right" }])).toEqual([]);
  expect(creditsOf([{ ana: "x", ben: "x" }])).toEqual(["ana 0", "ben 0"]);
});

test("whoever supplied the file gets no credit, and takes no win away", () => {
  expect(
    creditsOf([{ ana: "right", ben: "right", cy: "x" }, { ana: "right" }], { keyHolders: ["ana"] }),
  ).toEqual(["ben 1 wins", "cy 0"]);
});

test("each member of a team is credited with its score", () => {
  const before = (table) => table.team("Owls", "ana", "ben");
  expect(creditsOf([{ ana: "right", cy: "x" }], { teams: true, before })).toEqual([
    "ana 1 wins",
    "ben 1 wins",
    "cy 0",
  ]);
});

test("a ruling moves the league, but never up for whoever made it", () => {
  const rounds = [
    { ana: "near", ben: "near" },
    { ana: "right", ben: "right" },
  ];
  expect(creditsOf(rounds, { after: ruling("cy", "accept", 0, "1") })).toEqual([
    "ana 2 wins",
    "ben 2 wins",
  ]);
  expect(creditsOf(rounds, { after: ruling("ana", "accept", 0, "1") })).toEqual([
    "ana 1 wins",
    "ben 2 wins",
  ]);
  const behind = [
    { ana: "x", ben: "right" },
    { ana: "right", ben: "right" },
  ];
  expect(creditsOf(behind, { after: ruling("ana", "void", 0) })).toEqual(["ana 1", "ben 1 wins"]);
});

test("the table is by right answers, then wins", () => {
  const rows = [
    ["a", 5, 0],
    ["b", 5, 1],
    ["c", 6, 0],
    ["d", 5, 0],
  ].map(([id, correct, wins]) => ({ id, correct, wins }));
  expect(leagueTable(rows).map(({ id, place }) => id + place)).toEqual(["c1", "b2", "a3", "d3"]);
});

test("thirds that add up to the same score share a place", () => {
  const rows = [1 / 3 + 1 / 3 + 3, 3 + 2 / 3].map((correct, n) => ({
    id: `p${n}`,
    correct,
    wins: 0,
  }));
  rows.push({ id: "p2", correct: 0.1 + 0.2, wins: 0 }, { id: "p3", correct: 0.3, wins: 0 });
  expect(leagueTable(rows).map(({ place }) => place)).toEqual([1, 1, 3, 3]);
});

test("stats give wins, accuracy by difficulty, the best streak and a trend", () => {
  const [right, wrong] = [
    { ana: "right", ben: "x" },
    { ana: "x", ben: "right" },
  ];
  const older = nightOf([wrong, wrong, right], { difficulty: 1 });
  const newer = nightOf([right, wrong, right, right, wrong], { after: ruling("host", "void", 1) });
  expect(statsOf("ana", [newer, older])).toMatchObject({
    nights: 2,
    wins: 1,
    bestStreak: 3,
    byDifficulty: [
      { difficulty: 1, correct: 1, total: 3 },
      { difficulty: 3, correct: 3, total: 4 },
    ],
    trend: { now: { correct: 3, total: 4 }, before: { correct: 1, total: 3 } },
  });
});

test.each([
  ["=1+1", "'=1+1"],
  [" \t@SUM(A1)", "'@SUM(A1)"],
  ["-40", "'-40"],
  ["＝1", "'＝1"],
  ["a;=1", "a;'=1"],
  ["a\n=1", "a =1"],
  ["007", "'007"],
  ["1/6", "'1/6"],
  ["1969", "1969"],
  ['Пётр, "東京"', 'Пётр, "東京"'],
])("the cell %j is written as %j", (text, written) => {
  const csv = csvHeader(["Typed"]) + csvLines([[text]]);
  expect(csv.startsWith("\ufeffTyped\r\n")).toBe(true);
  expect(Papa.parse(csv, { delimiter: "," }).data[1]).toEqual([written]);
});

test("an export too large for one upload is zipped, and then split, with every row kept", async () => {
  const sheet = {
    name: "nights",
    header: ["n"],
    rows: Array.from({ length: 3000 }, (_, n) => [n]),
  };
  expect((await uploadsOf(sheet, 10_000)).files).toMatchObject([{ name: "nights.zip" }]);
  const { files: parts } = await uploadsOf(sheet, 2000);
  expect(Math.max(...parts.map(({ attachment }) => attachment.length))).toBeLessThanOrEqual(2000);
  const texts = parts.flatMap(({ attachment }) =>
    Object.values(unzipSync(attachment)).map((bytes) => Buffer.from(bytes).toString()),
  );
  expect(texts.join("").match(/\d+/g).map(Number)).toEqual(sheet.rows.flat());
});
