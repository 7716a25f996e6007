// A night in each language, started with only a file on an English server.
import { expect, test, vi } from "vitest";
import { lexicon } from "../../src/base/lexicon.ts";
import { textOf } from "../loopback/limits.ts";
import { openVenue } from "../support/venue.ts";

/** Each row is a question with its key, a remark, a right reply and a wrong one. */
const NIGHTS = {
  English: `Who wrote Hamlet? William Shakespeare; no idea; shakespeare; marlowe
    How many metres high is the Zugspitze? (nearest) 2,962; 1 sec; 2962; 1500
    What year did the war end? 1945; back; in 1945; 1944`,
  German: `Welcher Dichter schrieb die Räuber? Friedrich Schiller; keine ahnung; schiller; goethe
    Wie hoch ist die Zugspitze in Metern? (nearest) 2.962; no idea; 2962; 1500
    Welcher Fluss fließt durch Dresden? Die Elbe; moment; elbe; rhein`,
  Spanish: `¿Qué escritor creó a Don Quijote? Miguel de Cervantes; no sé; cervantes; quevedo
    ¿Cuántos metros mide el Everest? 8,848; ni idea; 8848; 8000
    ¿Qué animal ladra? El perro; no idea; perro; pero`,
  French: `Quel écrivain a créé Cosette ? Victor Hugo; je sais pas; hugo; zola
    Quelle est la longueur du marathon en km ? 42,195; aucune idée; 42.195; 42195
    Quel fleuve traverse Paris ? La Seine; no idea; seine; loire`,
  Portuguese: `Qual poeta escreveu Os Lusíadas? Luís de Camões; não sei; camoes; pessoa
    Quantos estados tem o Brasil? 26; nem ideia; vinte e seis; vinte e sete
    Qual é o maior rio do Brasil? O Amazonas; no idea; amazonas; tejo`,
  Russian: `Какой поэт написал «Полтаву»? Александр Пушкин; не знаю; пушкин; лермонтов
    Какое озеро самое глубокое? Байка́л; без понятия; байкал; ладога
    В какой стране находится Дублин? Ирландия; no idea; в ирландии; в исландии`,
  Japanese: `日本一高い山は？ 富士山(ふじさん); わからない; ふじさん; 北岳
    3月3日の行事は？ 雛祭り｜ひなまつり; むずい; ひな祭り; 七夕
    柑橘類に多い栄養素は？ ビタミン; no idea; ヴィタミン; カルシウム`,
  Dutch: `Wie schilderde de Zonnebloemen? Vincent van Gogh; no idea; van gogh; vermeer
    Hoeveel meter is de Zugspitze hoog? (nearest) 2.962; haha; ongeveer 2900; 1500
    Hoeveel spelers heeft een voetbalteam? 11; no idea; elf; eleven`,
};

test.each(Object.entries(NIGHTS))("a night in %s", async (name, night) => {
  const rows = night.split("\n").map((row) => row.trim().split("; "));
  const content = rows.map(([line], place) => `${place + 1}. ${line}`).join("\n");
  const file = { name: "quiz.txt", content };
  const knows = vi.spyOn(lexicon, "knows").mockClear();
  const venue = await openVenue();
  const { host, ana, ben } = venue;
  expect((await host.slash("quiz check", { file })).text).toContain(`Language: ${name}.`);

  const started = await host.slash("quiz start", { file, difficulty: 3 });
  expect(started.text.includes(`judged in ${name}`)).toBe(name !== "English");
  await venue.play(
    ...rows.map(([, remark, right, wrong]) => [
      [ana, remark],
      [ben, wrong],
      [ana, right],
    ]),
  );
  expect(await venue.scores()).toEqual({ Ana: 3, Ben: 0 });
  if (name !== "English") expect(knows).not.toHaveBeenCalled();
});

test.each([
  ["Who wrote Emma? Jane Austen", {}, false],
  ["Who wrote Emma? Jane Austen", { spelling: "exact" }, true],
  ["Who wrote Emma? Jane Austen", { difficulty: 5 }, true],
  ["Who wrote Emma? Jane Austen (full name required)", {}, true],
  ["How do you spell the author of Emma? Jane Austen", {}, true],
])("for %j with %o, the card's warning and the judge agree", async (content, options, isExact) => {
  const venue = await openVenue();
  await venue.start(content, options);
  expect(textOf(await venue.question(1)).includes("The exact answer is needed")).toBe(isExact);
  venue.ana.say("austen");
  expect(await venue.scores()).toEqual({ Ana: Number(!isExact) });
});
