import { clip, count } from "../base/text.ts";
import { slipDistance } from "../judge/distance.ts";
import { COMMANDS } from "./commands.ts";
import { exitsFrom, type House, itemsAt } from "./game.ts";
import { wayHome } from "./missions.ts";
import { isInView, itemsNamed } from "./things.ts";

const ONE_SLIP = 12;
const LEAVING = /^(run|leave|escape|flee|(go )?home)\b/;
const WALKING = /^(go|walk|up|down|climb|enter|back)\b/;

function idea(house: House, word: string, rest: string[]): string | undefined {
  const near = COMMANDS.find(
    ({ name }) =>
      word.length > 2 && (name.startsWith(word) || slipDistance(name, word) <= ONE_SLIP),
  );
  const thing = rest.find((noun) => isInView(house, [noun]));
  if (thing) return `Try EXAMINE ${clip(thing, 30).toUpperCase()}.`;
  return near && `Did you mean ${near.name.toUpperCase()}?`;
}

/** The answer to a line that is no command. */
export function nudge(house: House, text: string): string {
  const [word = "", ...rest] = text.split(" ");
  const [item] = itemsNamed(word);
  if (word === "") return "Type a command, such as LOOK. HELP lists them all.";
  if (LEAVING.test(text))
    return wayHome(house, `You carry ${count(itemsAt(house, "bag").length, "item")}.`);
  if (WALKING.test(text))
    return `Walk by the compass, with N, S, E or W. Exits: ${exitsFrom(house).join(", ")}`;
  if (item) return `What about it? Try GET ${item} or EXAMINE ${item}.`;
  const refusal =
    word === "open"
      ? "The only thing to open is the front door."
      : `I do not know "${clip(word, 30)}".`;
  return [refusal, idea(house, word, rest), "HELP lists the commands."].filter(Boolean).join(" ");
}
