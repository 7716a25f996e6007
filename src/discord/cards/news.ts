// The short messages that a game posts between its cards.
import type { Translator } from "../../locales/catalogues.ts";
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

export function clueCard(t: Translator, game: Game, index: number): Card {
  const worth = worthNow(game, index);
  return {
    content: lines(
      worth
        ? t("nowWorth", { number: index + 1, points: worth })
        : t("clueHasGrown", { number: index + 1 }),
      clueLine(t, clueAt(game, index)),
    ),
  };
}

export function awardeeName(game: Game, { entrant, player }: Award): string {
  return (teamById(game, entrant) ?? player)?.name ?? "";
}

export function awardCard(
  t: Translator,
  game: Game,
  { place, takenBackBy }: Extract<Effect, { type: "award" }>,
): Card {
  const award = game.awards?.[place];
  if (!award) throw new RangeError(`The game has no award at place ${place}.`);
  const [by, to] = [bold((takenBackBy ?? award.by).name), bold(awardeeName(game, award))];
  const values = { by, to, points: Math.abs(award.points), reason: plain(award.reason) };
  const isGift = award.points > 0;
  return {
    content: takenBackBy
      ? t(isGift ? "undidGiving" : "undidTaking", values)
      : t(isGift ? "gavePoints" : "tookPoints", values),
  };
}

export function pollCard(t: Translator, { id, game }: HostedGame, by: Person): Card {
  return {
    content: t("wantsToEnd", { name: bold(by.name), votes: Math.max(1, votesNeeded(game)) }),
    components: [row(button(t("endGame"), customId("control", id, "stop")))],
  };
}
