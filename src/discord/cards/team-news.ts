// What the channel is told of who joins and leaves a team.

import { ButtonStyle } from "discord.js";
import { clip } from "../../base/text.ts";
import type { HostedView } from "../../live/views.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Effect } from "../../quiz/events.ts";
import type { Person } from "../../quiz/game.ts";
import type { RequestView, TeamView, View } from "../../quiz/view/view.ts";
import type { Button, Card, Row } from "./card.ts";
import { button, CONTENT_ROOM, customId, lines, row } from "./card.ts";
import { bold, fit } from "./markdown.ts";

const teamName = (view: View, id: string): string =>
  view.teams().find((team) => team.id === id)?.name ?? "";
const namesOf = (people: Person[]): string => fit(people, ({ name }) => bold(name), ", ", 800);

/** The teams that have anyone in them. */
export function formedIn(view: View): TeamView[] {
  return view.teams().filter(({ members }) => members.length > 0);
}

export function waitingIn(view: View, kind: RequestView["kind"]): RequestView[] {
  return view.requests().filter((request) => request.isWaiting && request.kind === kind);
}

export function requestText(t: Translator, { player, teamName }: RequestView): string {
  return `🙋 ${t("asksToJoin", { name: bold(player.name), team: bold(teamName) })}`;
}

export function requestButtons(t: Translator, gameId: string, place: number): Row {
  return row(
    button(t("letThemIn"), customId("settle", gameId, place, "yes"), ButtonStyle.Success),
    button(t("no"), customId("settle", gameId, place, "no")),
  );
}

export function requestCard(t: Translator, { id, requests }: HostedView, place: number): Card {
  const request = requests()[place];
  return {
    content: lines(request && requestText(t, request), t("teamDecides")),
    components: [requestButtons(t, id, place)],
  };
}

export function settledCard(
  t: Translator,
  view: View,
  { places, by }: Extract<Effect, { type: "settled" }>,
): Card {
  const requests = places.flatMap((place) => view.requests()[place] ?? []);
  const deed = requests[0]?.isRefused ? "hasKeptOut" : "hasLetIn";
  const line = (id: string): string => {
    const players = requests.flatMap(({ player, team }) => (team === id ? player : []));
    return t(deed, { by: bold(by.name), names: namesOf(players), team: bold(teamName(view, id)) });
  };
  return { content: fit([...new Set(requests.map(({ team }) => team))], line, "\n", CONTENT_ROOM) };
}

export function joinButton(t: Translator, view: HostedView, teamId: string): Button {
  const label = clip(t("joinNamedTeam", { team: teamName(view, teamId) }), 80);
  return button(label, customId("accept", view.id, teamId), ButtonStyle.Success);
}

export function invitationCard(
  t: Translator,
  view: HostedView,
  { by, people, team }: Extract<Effect, { type: "invitation" }>,
): Card {
  return {
    content: t("invitesTo", {
      by: bold(by.name),
      names: namesOf(people),
      team: bold(teamName(view, team)),
    }),
    components: [row(joinButton(t, view, team))],
  };
}

export function movedCard(
  t: Translator,
  view: View,
  { type, by, player, team }: Extract<Effect, { type: "moved" | "removed" }>,
): Card {
  const names = { by: bold(by.name), name: bold(player.name), team: bold(teamName(view, team)) };
  return { content: t(type === "moved" ? "hasMoved" : "hasRemoved", names) };
}
