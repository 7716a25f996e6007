import { expect, test } from "vitest";
import { read } from "../support/reading.ts";

const SITE = "https://example.org";
const WIKI = "https://upload.wikimedia.org/wikipedia/commons/thumb/a/ab";

async function isDoubted(text) {
  const { questions, problems } = await read(text);
  expect(questions).toHaveLength(1);
  return problems.some(({ doubt }) => doubt?.includes("gives its answer away"));
}

test.each([
  ["Stonehenge", `${SITE}/Stonehenge2007.jpg`, true],
  ["Stonehenge", `${SITE}/mystonehengetrip.jpg`, true],
  ["Stonehenge", "https://www.stonehenge.co.uk/1.jpg", true],
  ["Big Ben", `${SITE}/BigBenAtNight.png`, true],
  ["The Eiffel Tower", `${WIKI}/Tour_Eiffel.jpg/800px-Tour_Eiffel.jpg`, true],
  ["Sao Paulo", `${SITE}/S%C3%A3o%20Paulo.jpg`, true],
  ["Zürich", `${SITE}/cities/ZURICH/1.jpg`, true],
  ["Москва", `${SITE}/${encodeURIComponent("Москва_ночью")}.jpg`, true],
  ["富士山", `${SITE}/${encodeURIComponent("冬の富士山")}.jpg`, true],
  ["Myanmar | Burma", `${SITE}/flag.png?of=burma`, true],
  ["Owl", `${SITE}/owl-3.jpg`, true],
  ["1969", `${SITE}/moon_1969.jpg`, true],
  ["Owl", `${SITE}/bowl.jpg`, false],
  ["Ace", `${SITE}/9f3ace71b0d24c55.jpg`, false],
  ["Fox", "https://i.imgur.com/k3FoxQ7.jpg", false],
  ["Amazon", "https://s3.amazonaws.com/b/1.jpg", false],
  ["House of Commons", `${WIKI}/P101.jpg`, false],
  ["800", `${SITE}/800x600/800px-a.jpg?w=800`, false],
  ["2019", `${SITE}/wp-content/uploads/2019/05/a.jpg`, false],
  ["7", `${SITE}/round/7.jpg`, false],
  ["GIF", `${SITE}/a.gif`, false],
  ["True", `${SITE}/a.png?raw=true`, false],
  ["Humber Bridge", `${SITE}/bridge-4.jpg`, false],
])("the answer %s and the picture %s: %s", async (answer, address, expected) => {
  const text = `What bridge or thing is this?\nPicture: ${address}\nAnswer: ${answer}`;
  expect(await isDoubted(text)).toBe(expected);
});

const CHOICES = "A. Red kite*\nB. Black kite\nC. Buzzard";

test.each([
  ["a sound", `Who sings this?\nSound: ${SITE}/cher-believe.mp3\nAnswer: Cher`, true],
  ["a link", `Q: Who is at ${SITE}/wiki/Ada_Lovelace today?\nAnswer: Ada Lovelace`, true],
  ["the right choice", `Which bird?\nPicture: ${SITE}/red_kite.jpg\n${CHOICES}`, true],
  [
    "a part",
    `Name the artist and title. (1 point each)\nSound: ${SITE}/jolene.mp3\nAnswer: Dolly Parton; Jolene`,
    true,
  ],
  ["a word that choices share", `Which bird?\nPicture: ${SITE}/kite.jpg\n${CHOICES}`, false],
  ["the reveal", `Capital of Peru?\nAnswer: Lima\nPicture: ${SITE}/lima.jpg`, false],
])("an address of %s", async (_, text, expected) => {
  expect(await isDoubted(text)).toBe(expected);
});
