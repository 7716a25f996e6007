// What scores with only a file: no option is set, and the language is told from the file.
import { expect, test } from "vitest";
import { prepareGame } from "../../src/live/prepare.ts";
import { optionsFrom } from "../../src/quiz/options.ts";
import { rulesOf } from "../../src/quiz/question.ts";
import { read } from "../support/reading.ts";
import { Table } from "../support/table.ts";

const HOST = { id: "host", name: "Host" };
const DUTCH =
  "\nWelke rivier stroomt door Maastricht? Maas\nHoeveel provincies heeft Nederland? 12";

async function gameOf(text, given = {}, defaults = {}) {
  const quiz = { name: "q", keyHolders: [], ...(await read(text)) };
  return prepareGame(quiz, HOST, optionsFrom(defaults, quiz, given), {}).game;
}

/** What a chat message earns at the file's first question. */
async function fate(text, typed) {
  const { questions } = await gameOf(text, { order: "file" });
  const [attempt] = new Table({ questions }).round({ ana: typed }).game.records[0].attempts;
  return attempt ? ({ 0: "no", 1: "yes" }[rulesOf(questions[0]).share(attempt)] ?? "part") : "talk";
}

const rows = (table) =>
  table
    .trim()
    .split("\n")
    .flatMap((row) => {
      const [line, ...groups] = row.trim().split(" <= ");
      return groups.flatMap((group) => {
        const [, verdict, texts] = /^(\w+): (.*)/.exec(group);
        return texts.split(" ; ").map((text) => [line.replace("+nl", DUTCH), text, verdict]);
      });
    });

test.each(
  rows(`
  Who wrote Romeo and Juliet? William Shakespeare <= yes: shakespeare ; shakespear <= no: william
  Which Frenchman invented the stethoscope? René Laennec <= yes: laennec
  Which Jamaican ran it in 9.58 seconds? Usain Bolt <= yes: bolt
  The Hobbit was written by? J. R. R. Tolkien <= yes: tolkien
  Which novel tells of a boy who asks for more? Oliver Twist <= no: twist
  What is the highest mountain? Mount Everest <= yes: everest
  Where did the treaty get signed? Victoria Falls <= no: falls
  Which team won the league in 2016? Leicester City <= yes: leicester <= no: city ; leicester united
  Which team won the league in 2012? Manchester City <= no: manchester
  What is the capital of Mexico? Mexico City <= no: mexico
  Which country has the most people in North America? United States <= yes: US ; U.S. ; the USA
  What year did the war end? 1945 <= yes: in 1945 <= no: 1944 <= talk: 1 sec ; back ; nooo
  Name the four Grand Slams (½ point each) Answer: Wimbledon, US Open, French Open, Australian Open <= yes: wimbledon, us, french, australian <= no: open
  True or false: golf has been played on the Moon. Answer: True – Alan Shepard in 1971 <= yes: true <= no: false ; alan shepard
  True or false: bats are blind. Answer: False, they can see quite well <= yes: false <= no: true <= talk: nooo
  Is a tomato a fruit? Yes, it has seeds <= yes: yes
  Which series starred Paul Eddington? Yes, Minister <= yes: yes minister <= talk: yes
  When did the tunnel open? 1994 (allow one year either way) <= yes: 1994 ; 1993 ; 1995 <= no: one year either way ; 1992 ; 1
  When did the tunnel open? 1994, accept 1990 to 1995 <= yes: 1991 <= no: 1996
  How tall is the tower? 330 m ± 10% <= yes: 300 ; 363 m <= no: 290
  Who led Britain in 1939? Neville Chamberlain (NOT Churchill) <= yes: chamberlain <= no: churchill ; not churchill
  Who led Britain in 1939? Neville Chamberlain, NOT Churchill <= yes: neville chamberlain <= no: churchill
  How does he like it? Shaken, not stirred <= yes: shaken not stirred <= no: shaken
  Who starred in Wall Street? Michael Douglas (do not accept Douglas) <= yes: michael duglas <= no: douglas
  Who starred in Wall Street? Michael Douglas (full name required) <= no: douglas ; full name required
  Who wrote Emma? Jane Austen (accept surname only) <= yes: austen <= no: surname only
  Which country has Utrecht? The Netherlands (half a point for Holland) <= part: holland
  Which musical is set on a liner? Porter's hit (accept Anything Goes) <= yes: anything goes
  Who sang Dog Days Are Over? Florence + the Machine <= yes: florence and the machine ; florence + the machine
  Which group sang Electric Shock? f(x) <= yes: f(x) ; fx <= no: f
  How much of a life is spent asleep? A third <= yes: 1/3 ; one third ; a third <= no: 3 ; 13
  How do you spell the word for a steady beat? Rhythm <= yes: rhythm <= no: rythm
  How many keys has a piano? (nearest) 88 <= talk: 1 sec <= yes: 88 keys
  Welcher Fluss fließt durch Dresden? Die Elbe <= yes: elbe ; i think elbe <= talk: keine ahnung ; no idea
  Welcher Physiker erklärte den Photoeffekt? Albert Einstein <= yes: einstein
  Wie hoch ist die Zugspitze in Metern? 2.962 <= yes: 2962 <= no: 2,962
  Hauptstadt von Myanmar bis 2005? Rangun oder Yangon <= yes: rangun ; yangon
  Wann wurde der Tunnel eröffnet? 1994 (Toleranz ein Jahr) <= yes: 1995 <= no: toleranz ein jahr
  Wer regierte 1939 in London? Neville Chamberlain (nicht Churchill) <= no: churchill ; nicht churchill
  Wahr oder falsch: Fledermäuse sind blind. Antwort: Falsch, sie sehen recht gut <= yes: falsch
  ¿Cuántos metros mide el Everest? 8,848 <= yes: 8848 ; 8.848
  ¿Qué animal ladra? perro <= yes: el perro ; perros <= no: pero
  ¿Cuál era la capital de Birmania? Rangún o Yangón <= yes: yangon
  Quelle est la longueur du marathon en km ? 42,195 <= yes: 42.195 ; 42,195 <= no: 42195
  Quelle médaille reçoit le vainqueur ? Une médaille en or massif <= no: massif
  Какое озеро самое глубокое? Байка́л <= yes: байкал
  Какое озеро самое глубокое? Байкáл <= yes: байкал
  В какой стране находится Дублин? Ирландия <= yes: в ирландии <= no: исландия ; в исландии
  В какой стране находится Лагос? Нигерия <= yes: в нигерии <= no: нигер ; в нигере
  В какой стране находится Ниамей? Нигер <= no: нигерия ; в нигерии
  Как называется непредельный углеводород? Гексен <= yes: гексенн <= no: гексин ; гексан
  Как называется государство со столицей Каир? В Египте <= yes: египет
  日本一高い山は？ 富士山(ふじさん) <= yes: 富士山 ; ふじさん
  日本一高い山は？ 富士山（ふじさん） <= yes: 富士山 ; フジサン
  日本の首都は？ 東京｜とうきょう <= yes: 東京 ; とうきょう <= no: 京都
  3月3日の行事は？ 雛祭り | ひなまつり <= yes: ひな祭り <= no: 祭り ; なつ祭り
  3月3日の行事は？ 雛(ひな)祭(まつ)り <= yes: 雛祭り ; ひなまつり ; ひな祭り
  柑橘類に多い栄養素は？ ビタミン <= yes: ヴィタミン
  麦から作るお酒は？ ビール <= no: ビル
  Hoeveel meter is de Zugspitze hoog? 2.962+nl <= yes: 2962 <= no: 2,962
  Hoeveel spelers heeft een voetbalteam? 11+nl <= yes: elf <= no: eleven
  Wanneer is het Koningsdag? 27 april 1967+nl <= yes: 27-4-1967
  Wanneer is het Bevrijdingsdag? 5 mei+nl <= yes: vijf mei <= no: 5 may
  Welk schilderij is het bekendst? De Nachtwacht+nl <= yes: nachtwacht
  Wie schilderde de Zonnebloemen? Vincent van Gogh+nl <= yes: van gogh
  Wat was de hoofdstad van Birma? Rangoon of Yangon+nl <= yes: yangon
  Waar of niet waar: vleermuizen zijn blind? Niet waar, ze zien prima+nl <= yes: niet waar <= no: waar
  Which letter comes first? 1.665 <= no: 1665
  Q? 8,848 <= yes: 8848 ; 8.848
`),
)("%j, answered %s: %s", async (text, typed, verdict) => {
  expect(await fate(text, typed)).toBe(verdict);
});

test("a nearest key is read by the quiz's language", async () => {
  const { questions } = await gameOf("Wie hoch ist die Zugspitze in Metern? (nearest) 2.962");
  const { attempts } = new Table({ questions }).round({ ana: "1500", ben: "2962" }).game.records[0];
  expect(attempts.map(({ off }) => off)).toEqual([1462, 0]);
});

test.each([
  ["¿Cuántos metros mide el Everest? (nearest) 8,848", /thousands or a fraction/],
  ["Q? (nearest) 8.848", /thousands or a fraction/],
  ["What do bees make? Honey (accept anything similar)", /instruction/],
  ["Who sang it? Queen (bonus point if they name the singer)", /instruction/],
  ["Was machen die Bienen? Honig (alles Ähnliche gilt)", /instruction/],
  [`Wanneer ging de tunnel open? 1994 (een jaar speling)${DUTCH}`, /instruction/],
])("%j is doubted, and gains no answer", async (text, why) => {
  const { problems, questions } = await read(text);
  expect(problems.map(({ doubt }) => doubt)).toEqual([expect.stringMatching(why)]);
  expect(questions[0].answers).toHaveLength(1);
});

test.each([
  ["Hauptstadt von Frankreich? (2 Punkte) Paris", { answers: ["Paris"], points: 2 }],
  ["¿Capital de Francia? París (2 puntos)", { answers: ["París"], points: 2 }],
  ["Столица Франции? (3 балла) Париж", { answers: ["Париж"], points: 3 }],
  ["フランスの首都は？（２点） パリ", { answers: ["パリ"], points: 2 }],
  ["Welche zwei Flüsse? (je 1 Punkt) Rhein und Donau", { parts: [["Rhein"], ["Donau"]] }],
  ["Wie viele Stufen hat der Turm? (Schätzfrage) 768", { kind: "nearest", number: 768 }],
  ["Is it so? True – Alan Shepard in 1971", { answers: ["True"], note: "Alan Shepard in 1971" }],
  ["Question,Answer\nWhen?,1994 (allow one year either way)", { answers: ["1994"] }],
  ["Who scored? Wilt (he got 100 points for his team)", { answers: ["Wilt"] }],
])("%j is read as meant", async (text, question) => {
  expect(await read(text)).toMatchObject({ questions: [question], problems: [] });
});

test.each([
  ["Which is a metal?", "All of the above"],
  ["Welches davon ist ein Metall?", "Alle genannten"],
  ["¿Cuál de estos es un metal?", "Todas las anteriores"],
  ["Lequel est un métal ?", "Toutes les réponses ci-dessus"],
  ["Qual destes é um metal?", "Nenhuma das anteriores"],
  ["Что из этого металл?", "Все перечисленные"],
  ["金属はどれですか？", "上記のすべて"],
])("after %s, %s stays last in a shuffle", async (question, last) => {
  const text = `${question} (shuffled)\nA. Fe\nB. Cu\nC. Zn\nD. ${last}\nAnswer: D`;
  const games = await Promise.all(Array.from({ length: 20 }, () => gameOf(text)));
  const orders = games.map(({ questions }) => questions[0].choices);
  expect(new Set(orders.map((choices) => choices[3]))).toEqual(new Set([last]));
  expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
});

const twelve = (line) => Array.from({ length: 12 }, (_, n) => line(n + 1)).join("\n");
const NUMBERED = twelve((n) => `${n}. What is ${n} and one? ${n + 1}`);
const BARE = twelve((n) => `What is ${n} and one? ${n + 1}`);

test.each([
  ["a numbered quiz", NUMBERED, {}, {}, "file"],
  ["a numbered race", NUMBERED, { style: "race" }, {}, "file"],
  ["named rounds", `# Sums\n${BARE}`, {}, {}, "file"],
  [
    "a numbered table",
    `No.,Question,Answer\n${twelve((n) => `${n},Which is ${n}?,x`)}`,
    {},
    {},
    "file",
  ],
  ["a tidy copy's own word", `Order: file\n${BARE}`, {}, {}, "file"],
  ["a bare list", BARE, {}, {}, "random"],
  [
    "categories",
    `Category,Question,Answer\n${twelve((n) => `c${n % 4},Which is ${n}?,x`)}`,
    {},
    {},
    "random",
  ],
  ["a draw of some", NUMBERED, { questions: 5 }, {}, "random"],
  ["the option", NUMBERED, { order: "random" }, {}, "random"],
  ["the server's default", NUMBERED, {}, { order: "random" }, "random"],
])("the order of %s", async (_, text, given, defaults, order) => {
  expect(optionsFrom(defaults, await read(text), given).order).toBe(order);
});

test.each([
  ["Which river flows through Dresden? Elbe", {}, { language: "de" }, "en"],
  ["Welcher Fluss fließt durch Dresden? Elbe", {}, { language: "fr" }, "de"],
  ["Welcher Fluss fließt durch Dresden? Elbe", { language: "fr" }, {}, "fr"],
  ["Red planet? Mars", {}, { language: "fr" }, "fr"],
  ["Red planet? Mars", {}, { locale: "fr" }, undefined],
  ["Language: it\nRed planet? Mars", {}, {}, "it"],
  [`Wat is de hoofdstad van Frankrijk? Parijs${DUTCH}`, {}, {}, "nl"],
])("%j with %o on a server with %o is judged in %s", async (text, given, defaults, language) => {
  expect((await gameOf(text, given, defaults)).questions[0].language).toBe(language);
});
