// How often the judge agrees with people: npm run bench:spelling -- FILE.tsv ...
// A file's header names its columns: `answer` or `keys`, `typed`, and perhaps `question`, `language`, and `class` or `verdict`.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { lexicon } from "../src/base/lexicon.ts";
import { readKey } from "../src/formats/keys/key.ts";
import { english } from "../src/judge/grammars/en.ts";
import { grammarOf } from "../src/judge/grammars/index.ts";
import { talkFilter } from "../src/judge/talk.ts";
import { turnAt } from "../src/quiz/solo.ts";

const SETTINGS = { difficulty: 1, spelling: "forgiving" };
const rates = {};

function note(name, isSo) {
  rates[name] ??= { rows: 0, so: 0 };
  const rate = rates[name];
  rate.rows++;
  rate.so += Number(isSo);
  rate.percent = Number(((100 * rate.so) / rate.rows).toFixed(2));
}

const linesOf = (file) => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);

function groupOf({ verdict, language, class: kind }) {
  return (
    verdict ?? language ?? (kind && (["number", "roman"].includes(kind) ? "numbers" : "others"))
  );
}

const isTalk = talkFilter([["Lisbon"]], english);
for (const remark of linesOf(new URL("remarks.txt", import.meta.url)))
  note("remarks.txt: talk", isTalk(remark));

for (const file of process.argv.slice(2)) {
  const [header, ...lines] = linesOf(file).map((line) => line.split("\t"));
  for (const cells of lines) {
    const row = Object.fromEntries(header.map((name, place) => [name, cells[place]]));
    const { question = "", language = "en", keys, key, answer = key, typed } = row;
    // Keys are read as those of a quiz file are.
    const read = keys
      ? readKey(keys, { question, grammar: grammarOf(language) })
      : { answers: [answer] };
    const isRight =
      turnAt({ ...read, kind: "text", question, language }, SETTINGS, 0).answer(typed, lexicon)
        .share === 1;
    note(`${[basename(file), groupOf(row)].filter(Boolean).join(", ")}: accepted`, isRight);
    if (groupOf(row)) continue;
    note(`${basename(file)}: talk`, isTalk(typed));
    note(`${basename(file)}: talk, in lower case`, isTalk(typed.toLowerCase()));
  }
}
console.table(Object.fromEntries(Object.entries(rates).sort()));
