import { toCardinal } from "n2words/de-DE";
import { type Grammar, SIGNS } from "./grammar.ts";
import { numberWords } from "./number-words.ts";

/** As far as the centuries go. */
const ORDINALS =
  `erst zweit dritt viert fünft sechst siebt acht neunt zehnt elft zwölft dreizehnt vierzehnt
  fünfzehnt sechzehnt siebzehnt achtzehnt neunzehnt zwanzigst einundzwanzigst`.split(/\s+/);

/** "Achten" is mostly a verb, and an "Achter" a boat. */
const declined = (stem: string): string =>
  (stem === "acht" ? ["e", "es"] : ["e", "er", "es", "en"]).map((end) => stem + end).join();

/** Also without the "ein" of "einhundert", as a year is said, and with ue and oe for umlauts. */
function spell(number: number): string[] {
  const ways = [toCardinal(number), toCardinal(number).replace(/^ein(?=hundert|tausend)/, "")];
  if (number >= 1100 && number < 2000)
    ways.push(
      `${toCardinal(Math.floor(number / 100))}hundert${number % 100 ? toCardinal(number % 100) : ""}`,
    );
  return ways.flatMap((way) => [way, way.replaceAll("ü", "ue").replaceAll("ö", "oe")]);
}

const each = (codes: string, names: string): Record<string, string> =>
  Object.fromEntries(codes.split(" ").map((code) => [code, names]));

export const german: Grammar = {
  locales: ["de"],
  ...numberWords({
    spell,
    forms: {
      ...Object.fromEntries(ORDINALS.map((stem, place) => [place + 1, declined(stem)])),
      1: `ein, eine, einer, einen, ${declined("erst")}`,
      2: `zwo, ${declined("zweit")}`,
    },
    minus: "minus",
    half: "komma fünf",
    scales: {
      k: 1e3,
      tausend: 1e3,
      tsd: 1e3,
      million: 1e6,
      millionen: 1e6,
      mio: 1e6,
      milliarde: 1e9,
      milliarden: 1e9,
      mrd: 1e9,
      billion: 1e12,
      billionen: 1e12,
    },
  }),
  decimalMarks: [","],
  articles: "der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, the",
  and: "und",
  or: "oder",
  joins: "dann, danach, vor, plus, mit, auch, sowie",
  twoWays: ["ja oder nein", "wahr oder falsch"],
  qualifiers: `nicht, kein, keine, keiner, nein, nie, niemals, weder, noch, ohne, außer, anti, neu, neue, neuer, neues,
    new, alt, alte, alter, altes, nord, süd, ost, west, ober, unter, nieder, junior, senior`,
  fillers: "von, vom, in, im, an, am, auf, aus, bei, zu, zum, zur, für, als, ist, sind, heißt",
  hedges: {
    // No "oh" or "ach": they would leave a guess of "oh Mann" and "ach so".
    before: `ich glaube, ich glaub, glaube, glaub, ich denke, ich denk, denke, ich sage, ich sag, ich sag mal, ich tippe,
      ich tippe auf, ich schätze, ich rate mal, ich würde sagen, ich nehme, ich bin für, mein tipp, mein tipp ist, antwort,
      die antwort ist, meine antwort ist, ist es, ist das, war es, war das, es ist, das ist, es war, das war, vielleicht,
      vllt, vlt, eventuell, evtl, wahrscheinlich, vermutlich, bestimmt, sicher, safe, natürlich, definitiv, ungefähr,
      etwa, in etwa, circa, zirka, ca, rund, um die, so, im jahr, im jahre, äh, ähm, öhm, hm, hmm, ah, ok, lol,
      ich meine, tippe auf, ist doch, müsste, könnte, dürfte, das muss, das müsste, das könnte, das dürfte`,
    // No bare "oder": Frankfurt (Oder) would count as the other Frankfurt.
    after: `glaube ich, glaub ich, denke ich, denk ich, schätze ich, hoffe ich, würde ich sagen, vielleicht, vllt, vlt,
      eventuell, evtl, wahrscheinlich, vermutlich, bestimmt, safe, natürlich, ungefähr, oder so, oder nicht, gell,
      nicht sicher, geraten, sein, lol, haha, hahaha, xd, idk`,
  },
  numberHedges: /^(?:im jahre?|in|um) /,
  generics:
    "mount, berg, gebirge, fluss, see, lake, meer, ozean, wüste, insel, inseln, firma, gmbh, fc, nchr",
  // No "Doktor": DR Kongo would count as the other Kongo.
  titles: `sir, lord, lady, könig, königin, kaiser, kaiserin, zar, zarin, papst, präsident, präsidentin, kanzler,
    kanzlerin, bundeskanzler, bundeskanzlerin, general, admiral, kapitän, professor, professorin, planet`,
  kinds: `film, serie, fernsehserie, musical, drama, oper, roman, buch, gedicht, comic, lied, song, album, band, sänger,
    sängerin, schauspieler, schauspielerin, autor, autorin, maler, malerin, komponist, figur, gott, göttin, mythologie,
    planet, mond, sternbild, element, metall, einheit, farbe, frucht, pflanze, tier, stadt, bundesland, bundesstaat,
    kanton, land, kontinent, fluss, insel, sprache, währung, unternehmen, marke, schiff, spiel, verein, zeitung, name`,
  asksPerson: `wer, wen, wem, wessen, person, mann, frau, nachname, autor, autorin, schriftsteller, schriftstellerin, dichter,
    dichterin, maler, malerin, künstler, künstlerin, architekt, architektin, komponist, komponistin, sänger, sängerin,
    musiker, musikerin, schauspieler, schauspielerin, regisseur, regisseurin, moderator, moderatorin, physiker, physikerin,
    chemiker, chemikerin, mathematiker, mathematikerin, forscher, forscherin, erfinder, erfinderin, entdecker, astronaut,
    astronautin, philosoph, philosophin, präsident, präsidentin, kanzler, kanzlerin, bundeskanzler, bundeskanzlerin,
    politiker, politikerin, fußballer, fußballerin, spieler, spielerin, sportler, sportlerin, trainer, trainerin, detektiv,
    gründer, gründerin, meister, meisterin, minister, ministerin, sohn, tochter, vater, mutter, vorgänger, nachfolger, staatsmann, produzent`,
  asksOrder:
    /folge|\bordne|sortier|nacheinander|jeweils|beziehungsweise|bzw|nächste|ergebnis|endstand|spielstand|zuerst|erste.*letzte/i,
  which: "welche, welcher, welches, welchen, welchem, was, wie heißt",
  where: "wo, wohin, woher",
  asksWording:
    "titel, lied, song, album, band, film, buch, roman, serie, spiel, redewendung, sprichwort, spruch, motto, zitat, sagt, sagte, ergänze",
  asksSpelling:
    "wie schreibt man, schreibweise, rechtschreibung, richtig geschrieben, buchstabiere, buchstabiert, plural von, mehrzahl von, anagramm",
  sumsUp: "alle, alles, keine, keiner, keins, keines, nichts, beide, beides",
  theOthers:
    "genannten, oben, obigen, davon, diese, dieser, antworten, möglichkeiten, optionen, richtig",
  marking: {
    points: "punkt, punkte, pkt",
    each: "je, jeweils, pro, für jede, für jeden, für jedes",
    nearest: "schätzfrage",
    accept: "akzeptiere, akzeptieren, akzeptiert, gilt, gelten lassen, zählt, erlaubt",
    also: "auch, oder, bzw., alias, alternativ, entweder, ist, ok, richtig",
    refuse: "nicht akzeptieren, nicht gelten lassen, kein punkt für, keine punkte für",
    not: "nicht nur, aber nicht, nicht",
    margin: "toleranz, abweichung, plus minus, plus/minus, plusminus, mehr oder weniger",
    between: "zwischen, von, alles",
    to: "bis, und",
    half: "halber punkt für, halben punkt für, ½ punkt für",
    exact:
      "genaue schreibweise, korrekte schreibweise, richtige schreibweise, rechtschreibung zählt, voller name, vollständiger name, vor- und nachname",
    lenient:
      "nachname, schreibweise egal, rechtschreibung egal, ist egal, zählt nicht, andere schreibweisen",
    orders:
      "punkt für, punkte für, punkt wenn, bonuspunkt, extrapunkt, zusatzpunkt, halber punkt, genannt werden, erforderlich, reicht, genügt, alles, ähnlich, ähnliches, sinngemäß",
    explains: "weil, denn, aber, er, sie, es, siehe, quelle",
  },
  // Not -e, -en or -er: Kohl is not Kohle, nor Eis Eisen, nor Fisch Fischer.
  plurals: "s, n",
  synonyms: [
    "ja: jep, jawohl",
    "nein: nö, nee",
    "wahr: richtig, stimmt",
    "falsch: stimmt nicht",
    // Not "jo" or "nö", which are also Jo and No.
    "ja: jep, jup",
    "nein: nee",
    "jahrhundert: jh, jhd",
    "atlantik: atlantischer ozean, atlantische ozean",
    "pazifik: pazifischer ozean, pazifische ozean",
    "st: sankt, saint",
    "mt: mount",
    "dr: doktor",
    "prof: professor",
    "str: straße",
    "jr: junior",
    "vchr: v chr, vor christus, v u z",
    "nchr: n chr, nach christus",
    "usa: vereinigte staaten von amerika, vereinigte staaten, vereinigten staaten",
    "uk: vereinigtes königreich, vereinigte königreich",
    "vae: vereinigte arabische emirate, vereinigten arabischen emirate",
    "udssr: sowjetunion",
    "brd: bundesrepublik deutschland",
    "ddr: deutsche demokratische republik",
    "eu: europäische union",
    "uno: vereinte nationen, vereinten nationen",
    "nrw: nordrhein-westfalen",
    "1 weltkrieg: 1 wk, wk 1, wk1, ww1",
    "2 weltkrieg: 2 wk, wk 2, wk2, ww2",
    "1/2: einhalb, ein halb, hälfte",
    "1/3: ein drittel, 1 drittel",
    "1/4: ein viertel, 1 viertel",
    "2/3: 2 drittel",
    "3/4: 3 viertel, dreiviertel",
    "plus: +",
    "unendlich: ∞",
    "wurzel: √, wurzel aus",
    ...SIGNS,
  ],
  soundsAlike: ["f: ph", "t: th", "zi: ci", "k: ck, c", "i: y"],
  currencies: {
    unit: /[^\s-]+$/,
    names: {
      ...each("CZK DKK ISK NOK SEK", "Krone, Kronen"),
      ...each("INR LKR MUR NPR PKR SCR", "Rupie, Rupien"),
      ...each("ARS COP CUP DOP MXN PHP", "Peso, Pesos"),
      ...each("QAR SAR", "Riyal, Rial"),
      BAM: "Mark, Konvertible Mark, Konvertibilna Marka",
      BYN: "Rubel, Belarussischer Rubel",
      GBP: "Pfund, Pfund Sterling",
      MNT: "Tugrik, Tögrög",
      UAH: "Hrywnja, Hrywna, Griwna",
      UZS: "Som, Sum",
      ZMW: "Kwacha, Sambischer Kwacha",
    },
  },
  countries: {
    AE: "Vereinigte Arabische Emirate, Emirate",
    AG: "Antigua und Barbuda, Antigua",
    BA: "Bosnien und Herzegowina, Bosnien-Herzegowina, Bosnien",
    BN: "Brunei",
    BW: "Botswana",
    BY: "Belarus, Weißrussland",
    CD: "Demokratische Republik Kongo, DR Kongo, DRK",
    CF: "Zentralafrikanische Republik, Zentralafrika",
    CG: "Republik Kongo, Kongo",
    CI: "Elfenbeinküste",
    CN: "China, Volksrepublik China",
    CV: "Kap Verde, Kapverden",
    CZ: "Tschechien, Tschechische Republik",
    GB: "Vereinigtes Königreich, Großbritannien",
    KG: "Kirgisistan, Kirgistan, Kirgisien",
    KN: "St. Kitts und Nevis, St. Kitts",
    MD: "Moldau, Moldawien, Moldova",
    MK: "Nordmazedonien, Mazedonien",
    MM: "Myanmar, Birma, Burma",
    QA: "Katar, Qatar",
    RU: "Russland, Russische Föderation",
    SR: "Suriname, Surinam",
    ST: "São Tomé und Príncipe, São Tomé",
    SZ: "Eswatini, Swasiland",
    TL: "Osttimor",
    TT: "Trinidad und Tobago, Trinidad",
    VA: "Vatikanstadt, Vatikan",
    VC: "St. Vincent und die Grenadinen, St. Vincent",
  },
  talk: {
    laughter: "lol, lolol, lel, lmao, rofl, kek, xd, hah, höhö, hrhr, muhaha",
    // Not "na", "ne", "mir", "weiß" or "bot": Na, Ne, the Mir, white and Das Boot are answers. Nor "du" or "wir", as titles have them.
    marks: `ich, mich, leute, jemand, nicht, hab, habs, warum, wieso, hä, hallo, hi, hey, huhu,
      moin, servus, tschüss, ciao, bye, gn8, brb, afk, danke, thx, bitte, pls, sorry, sry, upsi, glückwunsch, gz, gg, wp, ok,
      okay, jo, jep, jup, nö, nee, ey, och, juhu, wow, omg, wtf, oh, ah, ach, achso, äh, ähm, hm, puh, uff, boah, oje, tja, naja, mist,
      verdammt, scheiße, menno, digga, bruh, krass, geil, nice, cool, egal, idk, kp, warte, wartet, weiter, schwer,
      schwierig, leicht, easy, unfair, peinlich, schade, knapp, geraten, gegoogelt, vertippt, tippfehler, autokorrektur, frage, fragen,
      quiz, hinweis, einfach, keine ahnung, kein plan, keinen plan, keine idee, keine chance, nie gehört, guten abend, gute nacht,
      gut gespielt, gut gemacht, viel glück, viel spaß, bis später, bis dann, bis gleich, gleich wieder da, wieder da, bin zurück, moment, 1 sek, zu spät,
      zu langsam, zu schnell, oh gott, na toll, na klar, bin raus, guten morgen, echt jetzt, schon wieder, was soll, was ist das`,
    words: `du, dir, dich, wir, euch, er, sie, es, mir, ihr, uns, man, mein, meine, dein, deine, diese, dieser, was, wer, wie, wo, wann, woher, bin, bist, seid,
      war, wars, waren, habe, hast, hat, haben, habt, hatte, wird, kann, kannst, muss, soll, will, weiß, wusste, wissen,
      gewusst, kenne, kenn, geht, gehts, gibt, gibts, komme, kommt, macht, gemacht, gehört, gesagt, geschrieben, liegt, fällt,
      zählt, brauche, ja, nein, doch, kein, keine, nichts, nix, nie, immer, schon, noch, wieder, jetzt, gleich, gerade, heute,
      dann, denn, da, hier, aber, auch, nur, mal, so, sehr, echt, voll, ganz, gar, total, wirklich, überhaupt, eigentlich,
      leider, fast, viel, mehr, alle, alles, mit, dass, weil, wenn, na, ne, los, gut, gute, schlecht, schnell,
      langsam, spät, richtig, falsch, klar, sicher, fair, dabei, zusammen, nächste, letzte, ahnung, antwort, punkt, punkte,
      runde, spaß, zunge, mann, alter`,
  },
};
