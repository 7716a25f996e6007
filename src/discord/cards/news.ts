// The short messages that a game posts between its cards.
import type { Messages } from "../../locales/en.ts";
import type { Award, Effect, Game, Person } from "../../quiz/game.ts";
import { votesNeeded } from "../../quiz/poll.ts";
import { clueAt } from "../../quiz/records.ts";
import { worthNow } from "../../quiz/tally.ts";
import { teamById } from "../../quiz/teams.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Card } from "./card.ts";
import { button, customId, lines, row } from "./card.ts";
import { clueLine } from "./kinds/text.ts";
import { bold, plain } from "./markdown.ts";

export function clueCard(t: Messages, game: Game, index: number): Card {
  const worth = worthNow(game, index);
  return {
    content: lines(
      worth ? t.nowWorth(index + 1, worth) : t.clueHasGrown(index + 1),
      clueLine(t, clueAt(game, index)),
    ),
  };
}

export function awardeeName(game: Game, { entrant, player }: Award): string {
  return (teamById(game, entrant) ?? player)?.name ?? "";
}

export function awardCard(
  t: Messages,
  game: Game,
  { place, takenBackBy }: Extract<Effect, { type: "award" }>,
): Card {
  const award = game.awards?.[place];
  if (!award) throw new RangeError(`The game has no award at place ${place}.`);
  const [by, to] = [bold((takenBackBy ?? award.by).name), bold(awardeeName(game, award))];
  const [done, undone] =
    award.points > 0 ? [t.gavePoints, t.undidGiving] : [t.tookPoints, t.undidTaking];
  return {
    content: (takenBackBy ? undone : done)(by, to, Math.abs(award.points), plain(award.reason)),
  };
}

export function pollCard(t: Messages, { id, game }: HostedGame, by: Person): Card {
  return {
    content: t.wantsToEnd(bold(by.name), Math.max(1, votesNeeded(game))),
    components: [row(button(t.endGame, customId("control", id, "stop")))],
  };
}
