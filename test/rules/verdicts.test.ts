import { expect, test } from "vitest";
import { read } from "../support/reading.ts";
import { Table } from "../support/table.ts";

/** What becomes of a chat message, with the key as a host would type it. */
async function fate(line, typed, spelling = "exact") {
  const { questions } = await read(line.includes("?") ? line : `What is it? ${line}`);
  const { attempts } = new Table({ spelling, questions }).round({ ana: typed }).game.records[0];
  return attempts.length === 0 ? "talk" : attempts[0].found.length > 0 ? "right" : "wrong";
}

const rows = (table) =>
  table
    .trim()
    .split("\n")
    .flatMap((row) => {
      const [line, typed] = row.trim().split(" <= ");
      return typed.split(" ; ").map((text) => [line, text]);
    });

test.each(
  rows(`
  Henry VIII <= henry 8 ; henry the eighth ; henry 8th
  World War II <= world war 2 ; ww2 ; the second world war
  Elizabeth II <= elizabeth the second
  20 July 1969 <= july 20, 1969 ; 20th of july 1969 ; 20/7/1969 ; 7/20/1969 ; 1969-07-20
  December 25 <= dec 25th ; 25 december
  $200 <= 200 ; 200 dollars ; 200$
  100°C <= 100 ; 100 degrees ; 100 c ; 100 degrees celsius
  78% <= 78 percent ; 78 ; 78 per cent
  50 metres <= 50m ; fifty meters ; 50
  How many metres long is it? 50 <= 50 m
  1/2 <= 0.5 ; half ; ½
  2.5 <= 2.50 ; 2 1/2
  0.125 <= 0,125 ; 1/8
  π <= pi
  B♭ <= b flat ; bb
  F♯ <= f sharp
  Lego™ <= lego
  Saint Petersburg <= st petersburg
  United States <= usa
  ねこ <= ネコ
  München <= muenchen ; munchen
  7 <= ٧ ; ७
  ایران <= ايران
  Madrid (Spain) <= Madrid (Spain) ; madrid, spain ; madrid
  Persia (Iran) <= iran ; persia ; Persia (Iran)
  Aubergine (eggplant) <= eggplant
  bee(s) <= bee ; bees
  Thailand [or Siam] <= thailand ; siam
  dentist (orthodontist accepted) <= orthodontist ; dentist
  Myanmar, also accept Burma <= burma ; myanmar
  Name a mammal that lays eggs? platypus or echidna <= echidna
  Who carries a kukri? Gurkha or Nepalese <= gurkha
  Lisbon <= lisbon i think ; is it lisbon? ; it is lisbon ; lisbon lol ; hmm, maybe Lisbon?
  It's a Wonderful Life <= its a wonderful life i think
  Hello <= hello
  Which is red? A) Venus B) Mars Answer: B <= i think b ; is it mars?
`),
)("exact: for %s, %s is right", async (line, typed) => {
  expect(await fate(line, typed)).toBe("right");
});

test.each(
  rows(`
  Who wrote Emma? Jane Austen <= austen ; j austen
  Who painted it? Vincent van Gogh <= van gogh ; gogh ; vincent willem van gogh
  Who composed it? Mozart <= wolfgang amadeus mozart ; w a mozart
  Mount Everest <= everest
  The Loire <= river loire ; loire river
  How many sides has it? 12 <= 12 sides
  How many legs has a spider? Eight <= 8 legs
  Dolphins <= dolphin
  Euro <= euros
  blue and yellow <= yellow and blue ; yellow, blue
  Oslo <= oslo, norway
  1969 <= july 1969
  Colour <= color
`),
)("forgiving: for %s, %s is right, and exact refuses it", async (line, typed) => {
  expect([await fate(line, typed, "forgiving"), await fate(line, typed)]).toEqual([
    "right",
    "wrong",
  ]);
});

test.each(
  rows(`
  $200 <= £200 ; 200 km
  100°C <= 100°F
  50 metres <= 50 miles ; 50 km
  How many metres long is it? 50 <= 50 km
  3/4 <= 6/8
  20 July 1969 <= july 21, 1969 ; 1969
  Write 1/2 as a decimal? 0.5 <= 1/2
  What is 14 in Roman numerals? XIV <= 14
  What does UK stand for? United Kingdom <= uk
  Paris (France) <= france
  Titanic (1997) <= 1997
  Mercury (planet) <= planet
  Austin (Texas) <= texas
  What do children say at Halloween? Trick or treat <= treat
  Who wrote Emma? Jane Austen <= jane ; not austen ; austen or bronte ; bronte austen ; cassandra austen
  Who composed it? Mozart <= bach mozart ; haydn, mozart
  Who sang it? Monroe | Marilyn Monroe <= james monroe
  Who was the son of Kirk Douglas? Michael Douglas <= douglas
  Who won in 2002? South Korea <= korea
  Which film won? Forrest Gump <= gump
  North Korea <= korea
  Guinea <= new guinea
  Which country lies south of Egypt? Sudan <= south sudan
  Lima <= lima or quito ; not lima ; lima quito
  Is it Mars or Venus? Mars <= mars venus
  Red Sea <= red river
  Springfield, Oregon <= springfield, missouri
  2, 3, 1 <= 1, 2, 3
  sulphate <= sulphite
  metre <= mitre
  armour <= ardour
  Lisbon <= porto i think ; lisbon or porto ; is it porto?
  Yes <= no
`),
)("for %s, %s is wrong, however forgiving the judge", async (line, typed) => {
  expect([await fate(line, typed, "forgiving"), await fate(line, typed)]).toEqual([
    "wrong",
    "wrong",
  ]);
});

test.each(
  `this is hard ; wait what ; ooh I know this one ; hi all ; lol no idea ; anyone up for a game later? ; !rank ; jajaja ; mdr ; ахаха ; ㅋㅋㅋ ; 草 ; sooo hard ; no`.split(
    " ; ",
  ),
)("%s is talk", async (typed) => {
  expect(await fate("Lisbon", typed)).toBe("talk");
});

test("where the answer looks like talk, wrong guesses of its sort count too, so the right one does not stand out", async () => {
  const fates = (line, texts) => Promise.all(texts.map((typed) => fate(line, typed)));
  expect(await fates("Hello", ["goodbye", "hello", "lol", "this is hard"])).toEqual([
    "wrong",
    "right",
    "talk",
    "talk",
  ]);
  expect(await fates("Don't Stop Me Now", ["we will miss you", "lol"])).toEqual(["wrong", "talk"]);
});

test("check says how a bracket was taken", async () => {
  const { warnings } = await read("Which city? Paris (France)\nWhich land? Persia (Iran)");
  expect(warnings.map(({ message }) => message)).toEqual([
    '"Which city?" does not accept France alone, since its bracket is taken as a remark.',
    '"Which land?" accepts Iran too, since its bracket is taken as a second name.',
  ]);
});

test("commentary in a table's answer is a note", async () => {
  const { questions } = await read(
    "Question,Answer\nWho painted it?,Munch. He made four versions of it in all.",
  );
  expect(questions).toMatchObject([
    { answers: ["Munch"], note: "He made four versions of it in all." },
  ]);
});
