// What the channel is told of who joins and leaves a team.
import { ButtonStyle } from "discord.js";
import { clip } from "../../base/text.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Effect, Game, JoinRequest, Person } from "../../quiz/game.ts";
import { teamById } from "../../quiz/teams.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Button, Card, Row } from "./card.ts";
import { button, CONTENT_ROOM, customId, lines, row } from "./card.ts";
import { bold, fit } from "./markdown.ts";

const teamName = (game: Game, id: string): string => teamById(game, id)?.name ?? "";
const namesOf = (people: Person[]): string => fit(people, ({ name }) => bold(name), ", ", 800);

export function requestText(t: Translator, game: Game, { player, team }: JoinRequest): string {
  return `🙋 ${t("asksToJoin", { name: bold(player.name), team: bold(teamName(game, team)) })}`;
}

export function requestButtons(t: Translator, gameId: string, place: number): Row {
  return row(
    button(t("letThemIn"), customId("settle", gameId, place, "yes"), ButtonStyle.Success),
    button(t("no"), customId("settle", gameId, place, "no")),
  );
}

export function requestCard(t: Translator, { id, game }: HostedGame, place: number): Card {
  const request = game.requests?.[place];
  return {
    content: lines(request && requestText(t, game, request), t("teamDecides")),
    components: [requestButtons(t, id, place)],
  };
}

export function settledCard(
  t: Translator,
  game: Game,
  { places, by }: Extract<Effect, { type: "settled" }>,
): Card {
  const requests = places.flatMap((place) => game.requests?.[place] ?? []);
  const deed = requests[0]?.isRefused ? "hasKeptOut" : "hasLetIn";
  const line = (id: string): string => {
    const players = requests.flatMap(({ player, team }) => (team === id ? player : []));
    return t(deed, { by: bold(by.name), names: namesOf(players), team: bold(teamName(game, id)) });
  };
  return { content: fit([...new Set(requests.map(({ team }) => team))], line, "\n", CONTENT_ROOM) };
}

export function joinButton(t: Translator, { id, game }: HostedGame, teamId: string): Button {
  const label = clip(t("joinNamedTeam", { team: teamName(game, teamId) }), 80);
  return button(label, customId("accept", id, teamId), ButtonStyle.Success);
}

export function invitationCard(
  t: Translator,
  hosted: HostedGame,
  { by, people, team }: Extract<Effect, { type: "invitation" }>,
): Card {
  return {
    content: t("invitesTo", {
      by: bold(by.name),
      names: namesOf(people),
      team: bold(teamName(hosted.game, team)),
    }),
    components: [row(joinButton(t, hosted, team))],
  };
}

export function movedCard(
  t: Translator,
  game: Game,
  { type, by, player, team }: Extract<Effect, { type: "moved" | "removed" }>,
): Card {
  const names = { by: bold(by.name), name: bold(player.name), team: bold(teamName(game, team)) };
  return { content: t(type === "moved" ? "hasMoved" : "hasRemoved", names) };
}
