// How often the judge agrees with people: npm run bench:spelling -- FILE.tsv ...
// A file's header names its columns: `answer` or `keys`, `typed`, and perhaps `question`, and `class` or `verdict`.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { lexicon } from "../src/base/lexicon.ts";
import { readAlternatives } from "../src/formats/answers.ts";
import { talkFilter } from "../src/judge/talk.ts";
import { english } from "../src/judge/tongues/en.ts";
import { hedgedReader } from "../src/quiz/judging.ts";

const rates = {};

function note(name, isSo) {
  rates[name] ??= { rows: 0, so: 0 };
  const rate = rates[name];
  rate.rows++;
  rate.so += Number(isSo);
  rate.percent = Number(((100 * rate.so) / rate.rows).toFixed(2));
}

const linesOf = (file) => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);

function groupOf({ verdict, class: kind }) {
  return verdict ?? (kind && (["number", "roman"].includes(kind) ? "numbers" : "others"));
}

const isTalk = talkFilter([["Lisbon"]], english);
for (const remark of linesOf(new URL("remarks.txt", import.meta.url)))
  note("remarks.txt: talk", isTalk(remark));

for (const file of process.argv.slice(2)) {
  const [header, ...lines] = linesOf(file).map((line) => line.split("\t"));
  for (const cells of lines) {
    const row = Object.fromEntries(header.map((name, place) => [name, cells[place]]));
    const { question = "", keys, answer, typed } = row;
    // Keys are read as those of a quiz file are.
    const answers = keys ? readAlternatives(keys, question).answers : [answer];
    const { found } = hedgedReader({ kind: "text", question, answers }, lexicon).read(typed);
    note(
      `${[basename(file), groupOf(row)].filter(Boolean).join(", ")}: accepted`,
      found.length > 0,
    );
    if (groupOf(row)) continue;
    note(`${basename(file)}: talk`, isTalk(typed));
    note(`${basename(file)}: talk, in lower case`, isTalk(typed.toLowerCase()));
  }
}
console.table(Object.fromEntries(Object.entries(rates).sort()));
