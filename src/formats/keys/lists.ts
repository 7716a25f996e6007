import { remembered } from "../../base/remembered.ts";
import type { Grammar } from "../../judge/grammars/grammar.ts";
import { anyOf, pattern, wordsIn } from "./words.ts";

const OUTSIDE_BRACKETS = "(?![^(\\[]{0,300}[)\\]])";

const signsIn = remembered((grammar: Grammar) => {
  const { and, or } = wordsIn(grammar);
  const joint = `${anyOf(grammar.and, grammar.or, "&")} `;
  const [semicolon, comma, ...others] = [
    ";|；",
    ",(?!\\d{3}\\b)|、|，",
    "-+>|→| > | then ",
    " [-–—] ",
    " / ",
    " by ",
    `${and}|${or}| [&+] `,
    "/",
  ].map((sign) => pattern(`(?:${sign})${OUTSIDE_BRACKETS}`, "u"));
  return { semicolon, comma, others, lastJoint: pattern(`(?:^| )${joint}(?!.* ${joint})`, "u") };
});

/** The ways to read an answer as a list, likeliest first. Semicolons leave no other. */
export function listsIn(written: string, grammar: Grammar): string[][] {
  const { semicolon, comma, others, lastJoint } = signsIn(grammar);
  const at = (sign: RegExp | undefined): string[] =>
    written
      .split(sign ?? "")
      .map((item) => item.trim())
      .filter(Boolean);
  if (at(semicolon).length > 1) return [at(semicolon)];
  const commas = at(comma);
  const joined = [...commas.slice(0, -1), ...(commas.at(-1)?.split(lastJoint) ?? [])].filter(
    Boolean,
  );
  return [commas.length > 1 ? joined : [], commas, ...others.map(at)].filter(
    ({ length }) => length > 1,
  );
}
