import { readEnv } from "../base/env.ts";
import { describePlace, placeTitle } from "../house/describe.ts";
import type { Turn } from "../house/game.ts";
import { menuChoice, menuLines } from "../house/menu.ts";
import { firstTurn, ITEM_PROMPT, PROMPT, takeTurn } from "../house/turn.ts";
import { CANNOT_CONTINUE, keepTurn, readGameInProgress } from "../store/house.ts";
import { withStore } from "../store/open.ts";
import type { Store } from "../store/store.ts";
import { upgrade } from "../store/upgrade.ts";
import { openPrompter, type Prompter, print } from "./console.ts";

/** In the store, the terminal is a guild of its own with one player. */
const GUILD = "terminal";
const PLAYER = { id: "local", name: "You" };

/** Breaks lines between words on a screen. A pipe gets them whole. */
function wrapped(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.min(80, process.stdout.columns || 80) - 1;
  return text
    .replace(new RegExp(`(.{1,${width}})(?: +|$)`, "gm"), "$1\n")
    .replace(/\n(?=\n|$)/g, "");
}

function show({ house, text, grid, showsPlace }: Turn): void {
  if (grid) print(grid);
  if (text) print(wrapped(text));
  if (showsPlace) {
    print(`${text ? "\n" : ""}${placeTitle(house.place)}`, "bold");
    print(wrapped(describePlace(house)));
  }
}

/** The turn to start from, or undefined if the player leaves. */
async function chooseGame(store: Store, prompter: Prompter): Promise<Turn | undefined> {
  print("THE HAUNTED HOUSE", "bold");
  for (;;) {
    print(["", ...menuLines()].join("\n"));
    const typed = await prompter.ask("CHOOSE: ");
    const choice = typed === undefined ? "Quit" : menuChoice(typed);
    if (choice === "Quit") return undefined;
    if (choice === "New game") return firstTurn();
    if (choice === "Continue") {
      const house = await store.transact(GUILD, (guild) => readGameInProgress(guild, PLAYER.id));
      if (typeof house !== "string") return { house, showsPlace: true };
      print(wrapped(CANNOT_CONTINUE[house]));
    } else {
      print("That is not on the menu. Type a name, its shortcut or its number.");
    }
  }
}

async function explore(store: Store, prompter: Prompter, first: Turn): Promise<void> {
  print();
  for (let next = first; next.request !== "quit"; ) {
    const turn = await store.transact(GUILD, (guild) => keepTurn(guild, PLAYER, next));
    show(turn);
    if (turn.won) return;
    print();
    const typed = await prompter.ask(`${turn.asksForItem ? ITEM_PROMPT : PROMPT} `);
    if (typed === undefined) break;
    next = takeTurn(turn.house, typed, turn.asksForItem);
  }
  print("Goodbye. Your game is kept: choose Continue next time.");
}

export function house(): Promise<void> {
  return withStore(readEnv().storeUrl, async (store) => {
    await upgrade(store);
    const prompter = openPrompter();
    try {
      const first = await chooseGame(store, prompter);
      if (first) await explore(store, prompter, first);
      else print("Goodbye.");
    } finally {
      prompter.close();
    }
  });
}
