import { describe, expect, test } from "vitest";
import { lexicon } from "../../src/base/lexicon.ts";
import { inLanguage } from "../../src/formats/in-language.ts";
import { estimatesOf } from "../../src/judge/estimates.ts";
import { grammarOf } from "../../src/judge/grammars/index.ts";
import { wordsOf } from "../../src/judge/normalize.ts";
import { talkFilter } from "../../src/judge/talk.ts";
import { LANGUAGES, translatorIn } from "../../src/locales/catalogues.ts";
import { hedgedReader } from "../../src/quiz/judging.ts";
import { rulesOf } from "../../src/quiz/question.ts";
import { xlsx } from "../support/office.ts";
import { read } from "../support/reading.ts";

async function questionIn(judgedIn, text) {
  return inLanguage((await read(text)).questions[0], {}, { judgedIn });
}

function verdictOn(question, typed) {
  const isRight = (known) =>
    rulesOf(question).share(hedgedReader(question, known).read(typed)) === 1;
  return isRight() ? "exact" : isRight(lexicon) ? "forgiving" : "refused";
}

/** Each row is a key, a reply, the mildest judge that takes it, and perhaps the question. */
const CASES = {
  en: `Die Hard; hard; refused
    Los Angeles; angeles; refused
    1.665; 1665; refused
    Congo; DR Congo; refused`,
  de: `Die Zauberflöte; zauberfloete; exact
    The Beatles; beatles; exact
    21; einundzwanzig; exact
    1; eine; exact
    1.665; 1665; exact
    3,14; 314; refused
    20. Juli 1969; 20.7.1969; exact
    Ludwig XIV.; ludwig der vierzehnte; exact
    9. November 1989; 11.9.1989; refused
    Richtig; wahr; exact
    Nein; nö; exact
    Berlin; ich glaube berlin; exact
    Schweden; schwden; forgiving
    Elefant; elephant; forgiving
    Kassel; kasse; refused
    Island; irland; refused
    Johann Wolfgang von Goethe; goethe; forgiving; Wer schrieb Faust?`,
  es: `La Mancha; mancha; exact
    La menor; menor; refused
    21; veintiuno; exact
    1,000; 1000; exact
    20 de julio de 1969; 20/7/1969; exact
    Madrid; creo que madrid; exact
    Venezuela; benesuela; forgiving
    Gastronomía; astronomía; refused
    Rojo y amarillo; amarillo y rojo; forgiving`,
  fr: `L'Italie; italie; exact
    La mineur; mineur; refused
    91; quatre-vingt-onze; exact
    1 000 km; 1000 kilomètres; exact
    14 juillet 1789; le 14 juillet 1789; exact
    Marseille; marseile; forgiving
    Chauve-souris; souris; refused; Quel est le mammifère qui vole ?
    Victor Hugo; hugo; forgiving; Qui a écrit Les Misérables ?
    Poulet; poule; refused`,
  pt: `O Guarani; guarani; exact
    O negativo; a negativo; refused
    16; dezesseis; exact
    1 de abril; abril; refused
    Verdadeiro; verdadeira; exact
    Brasília; acho que brasilia; exact
    Amazonas; amasonas; forgiving`,
  ru: `21; двадцать один; exact
    Пётр I; петр 1-й; exact
    12 апреля 1961; 12.04.1961; exact
    Москва; наверное москва; exact
    Достоевский; достаевский; forgiving
    Петербург; петребург; forgiving
    Австралия; австрия; refused
    Иран; ирак; refused
    Пушкин; Александр Пушкин; forgiving; Кто написал «Полтаву»?
    Пушкин; Лермонтов Пушкин; refused; Кто написал «Полтаву»?`,
  ja: `1969; 千九百六十九; exact
    東京; たぶん東京かな; exact
    アメリカ; アメリカ合衆国です; exact
    1969年7月20日; 1969/7/20; exact
    ベートーヴェン; ベートーベン; forgiving
    コンピューター; コンピュータ; forgiving
    オーストラリア; オーストリア; refused
    東京; 京都; refused
    はまち; まち; refused; この魚は何ですか？
    織田信長; 信長; forgiving; 本能寺で倒れたのは誰？`,
};

describe.each(LANGUAGES)("%s", (language) => {
  const rows = CASES[language]?.split("\n").map((row) => row.trim().split("; ")) ?? [];
  test.each(rows)("for %s, %s is %s", (key, typed, verdict, question = "…?") => {
    expect(verdictOn({ kind: "text", language, question, answers: [key] }, typed)).toBe(verdict);
  });

  test("no word is in two pairs of opposite answers", () => {
    const words = grammarOf(language).twoWays.flatMap((pair) => [
      wordsOf(pair)[0],
      wordsOf(pair).at(-1),
    ]);
    expect(words).toEqual([...new Set(words)]);
  });
});

test.each([
  ["de", "1,2 Millionen", 1.2e6],
  ["de", "1.665", 1665],
  ["de", "1.000.000", 1e6],
  ["de", "eine Billion", 1e12],
  ["es", "3 mil", 3000],
  ["fr", "deux millions et demi", 2.5e6],
  ["fr", "8 849 m", 8849],
  ["pt", "1 milhão e 200 mil", 1.2e6],
  ["ru", "в 1961 году", 1961],
  ["ru", "минус 40", -40],
  ["ja", "1億2000万", 1.2e8],
  ["ja", "マイナス40", -40],
])("in %s the guess %s is %d", (language, typed, number) => {
  expect(estimatesOf(typed, grammarOf(language))[0]).toBe(number);
});

test.each([
  ["de", "keine ahnung", "Hamburg"],
  ["es", "no lo sé", "Sevilla"],
  ["fr", "je sais pas", "Lyon"],
  ["pt", "kkkk não sei", "Recife"],
  ["ru", "не знаю", "Казань"],
  ["ja", "全然わからない", "マジック"],
])("in %s, %s is talk and %s a guess", (language, remark, guess) => {
  expect([remark, guess].map(talkFilter([["Zzyzx"]], grammarOf(language)))).toEqual([true, false]);
  expect(talkFilter([["Zzyzx"]], grammarOf("en"))(remark)).toBe(false);
});

test.each([
  ["de", "Zwei? (1 point each) Answer: Rhein; Donau", "donau und rhein", "exact"],
  ["es", "¿Dos? (1 point each) Answer: Sudán; Chad", "chad y sudán", "exact"],
  ["es", "¿Dos? (1 point each) Answer: Sudán; Chad", "sudán del sur, chad", "refused"],
  ["ja", "二つ？ (1 point each) Answer: 東京; 大阪", "大阪と東京", "exact"],
  ["ru", "Какая?\nA. Венера\nB. Марс*", "б", "exact"],
  ["ru", "Какие? (all that apply)\nA. Кит*\nB. Акула\nC. Лось*", "а, с", "exact"],
  ["ru", "Какие? (all that apply)\nA. Кит*\nB. Акула\nC. Лось*", "а и с", "exact"],
  ["ru", "Какие? (all that apply)\nA. Кит\nB. Волк*\nC. Лось*", "Б В", "exact"],
  ["de", "Wie hoch? (nearest) 8.849", "8849", "exact"],
])("in %s, to %j the reply %s is %s", async (language, text, typed, verdict) => {
  expect(verdictOn(await questionIn(language, text), typed)).toBe(verdict);
});

test("a workbook's number cells keep their value in German, and its text is read as German", async () => {
  const asked = "Wie hoch ist der Berg über dem Meer? (nearest)";
  const rows = [
    ["Frage", "Antwort"],
    [asked, 1.609],
    [asked, "2.962"],
  ];
  const { questions } = await read(xlsx({ Quiz: rows }));
  expect(questions.map(({ number }) => number)).toEqual([1.609, 2962]);
});

test.each([
  ["en", 1, "1 point", 0.5, "0.5 points", 1000, "1,000 points"],
  ["de", 1, "1 Punkt", 0.5, "0,5 Punkte", 1000, "1.000 Punkte"],
  ["es", 1, "1 punto", 2, "2 puntos", 1e6, "1.000.000 de puntos"],
  ["fr", 1.5, "1,5 point", 2, "2 points", 1e6, "1\u202f000\u202f000 de points"],
  ["pt", 1, "1 ponto", 2, "2 pontos", 1e6, "1.000.000 de pontos"],
  ["ru", 21, "21 балл", 2, "2 балла", 11, "11 баллов", 0.5, "0,5 балла"],
  ["ja", 1000, "1,000点"],
])("points have every plural form of %s", (language, ...pairs) => {
  const amounts = pairs.filter((_, place) => place % 2 === 0);
  expect(
    amounts.flatMap((amount) => [amount, translatorIn(language)("countPoints", { count: amount })]),
  ).toEqual(pairs);
  const rules = new Intl.PluralRules(language);
  expect(new Set(amounts.map((amount) => rules.select(amount)))).toEqual(
    new Set(rules.resolvedOptions().pluralCategories),
  );
});
