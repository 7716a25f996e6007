// A medium at an address is posted under that address, which any player can read.

import querystring from "node:querystring";
import { isOwn, mediaOn } from "../../quiz/media.ts";
import type { Question } from "../../quiz/question.ts";

const LINK = /https?:\/\/[^\s<>"]+/gi;
/** Sites that hold pictures of anything, so that their names say nothing. */
const BIG_SITE =
  /(?:^|\.)(?:wiki[mp]edia|wikia\.nocookie|google\w*|gstatic|blogspot|youtube|youtu|ytimg|imgur|ibb|discord\w*|github\w*|amazonaws|media-amazon|cloudfront|cloudinary|dropbox\w*|\w*flickr|pinimg|twimg|redd|unsplash|pexels|pixabay|giphy|tenor|spotify|soundcloud|wordpress|wp|archive)(?:\.\w{2,3}){1,2}$/;
/** The parts of an address that are its site's doing. */
const PLUMBING = [
  /^\/wikipedia\/\w+/,
  /\/(?:19|20)\d\d\/\d\d(?:\/\d\d)?(?=\/)/g,
  /\d+(?:px|x\d+)|[?&](?:w|h|q|s|v|width|height|size|quality)=\d+|[?&][\w-]+=/gi,
  /\.[a-z]\w{1,3}(?![^/\s])/gi,
];
const COMMON = new Set(
  `the and for with from that this true false yes www image images img photo photos picture pictures
  media file files upload uploads content static assets thumb original large small medium full default
  public wiki watch audio sound sounds music quiz round question crop auto format`.split(/\s+/),
);
/** In letters: a word that tells, and one that tells even when it is run together with others. */
const [TELLING, UNMISTAKABLE] = [4, 6];
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}]/u;

function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .normalize("NFC");
  const parted = plain.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ");
  return (
    parted
      .toLowerCase()
      .replaceAll("ß", "ss")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

/** Letters and digits that a machine has drawn fall into many short pieces. */
function isHash(chunk: string): boolean {
  const pieces = wordsIn(chunk);
  if (pieces.some((piece) => /^(?![a-f]+$)\p{L}{5}/u.test(piece))) return false;
  return (
    (pieces.length > 2 && chunk.length / pieces.length < 3) || /^(?=.*\d)[\da-f]{8,}$/i.test(chunk)
  );
}

function wordsOfAddress(address: string): string[] {
  if (!URL.canParse(address)) return [];
  const { hostname, pathname, search, hash } = new URL(address);
  const site = BIG_SITE.test(hostname) ? "" : hostname.replace(/(?:\.com?)?\.\w+$/, "");
  // An address within an address is encoded twice.
  const rest = querystring.unescape(querystring.unescape(pathname + search + hash));
  const own = PLUMBING.reduce((text, part) => text.replace(part, " "), rest);
  return `${site} ${own}`
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .flatMap((chunk) => (isHash(chunk) ? [] : wordsIn(chunk)));
}

/** Whether some words in a row spell a name, or a longer word has it inside. */
function holds(words: string[], name: string): boolean {
  if (UNSPACED.test(name)) return name.length > 1 && words.join("").includes(name);
  return words.some((word, start) => {
    if (name.length >= UNMISTAKABLE && /\D/.test(name) && word.includes(name)) return true;
    let spelled = word;
    for (let next = start + 1; name.startsWith(spelled) && spelled !== name; next++)
      spelled += words[next] ?? " ";
    return spelled === name || (name.length >= TELLING && spelled === `${name}s`);
  });
}

/** What would tell a player the answer: the whole of one, or a word of it that they are not given. */
function giveaways(question: Question): string[] {
  const right = "parts" in question ? question.parts.flat() : question.answers;
  const choices = "choices" in question ? question.choices : [];
  const wrong = choices.filter((choice) => !right.includes(choice));
  // A question may name its answer among others, but then the address still tells which it is.
  const given = new Set(wordsIn([question.question.replace(LINK, ""), ...wrong].join(" ")));
  return right
    .flatMap((answer) => {
      const words = wordsIn(answer);
      const telling = words.filter((word) => word.length >= TELLING && !given.has(word));
      return [words.join(""), words.filter((word) => !COMMON.has(word)).join(""), ...telling];
    })
    .filter(
      (name) =>
        !COMMON.has(name) && (name.length > 2 || UNSPACED.test(name) || /^\p{L}\d$/u.test(name)),
    );
}

export function addressHoldsAnswer(question: Question): boolean {
  const addresses = [
    ...mediaOn(question, "question").flatMap((medium) => (isOwn(medium) ? [] : medium.url)),
    ...(question.question.match(LINK) ?? []),
  ];
  // The items of an order are all shown.
  if (addresses.length === 0 || question.kind === "order") return false;
  const names = giveaways(question);
  return addresses.map(wordsOfAddress).some((words) => names.some((name) => holds(words, name)));
}
