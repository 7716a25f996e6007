// What a team's own members do: anyone leaves, and the founder invites, opens it and removes.
import type { Message } from "../../locales/catalogues.ts";
import type { Step, TeamEvent } from "../events.ts";
import type { Game, Person, Team } from "../game.ts";
import { personIn } from "../people.ts";
import {
  hasRoomToPost,
  isOpenToAll,
  needsOwnYes,
  openRequests,
  settleRequests,
  withRequest,
} from "./joining.ts";
import { changeTeam } from "./membership.ts";
import { founderOf, membersOf, teamIdOf, teamOf, withTeam } from "./teams.ts";

export const MOST_INVITATIONS = 25;

function invitedTo(game: Game, team: Team): string[] {
  return openRequests(game, "invitation").flatMap((invitation) =>
    invitation.team === teamIdOf(game, team) ? invitation.player.id : [],
  );
}

function notYetInvited(game: Game, team: Team, people: Person[]): Person[] {
  const known = [...membersOf(team).map(({ id }) => id), ...invitedTo(game, team)];
  return people.filter(({ id }) => !known.includes(id));
}

/** Why this act would do nothing. */
export function teamRefusal(game: Game, event: TeamEvent): Message | undefined {
  if (event.type === "settle") {
    const waiting = openRequests(game).filter(({ place }) => event.places.includes(place));
    if (waiting.length === 0) return ["decidedAlready"];
    const isBarred = event.isLetIn && waiting.every((one) => needsOwnYes(game, one, event.by));
    return isBarred ? ["keyHolderNeedsYes"] : undefined;
  }
  const team = teamOf(game, event.by.id);
  if (!team) return ["youAreInNoTeam"];
  if (event.type === "leave") return undefined;
  const founder = founderOf(team);
  if (founder?.id !== event.by.id) return ["onlyFounder", { name: founder?.name ?? "" }];
  switch (event.type) {
    case "open-team":
      return isOpenToAll(game, team) === event.isOpen ? ["isSoAlready"] : undefined;
    case "remove":
      return teamOf(game, event.playerId) === team ? undefined : ["notInYourTeam"];
    case "invite": {
      const { length } = notYetInvited(game, team, event.people);
      if (length === 0) return ["invitedAlready"];
      const isOver = invitedTo(game, team).length + length > MOST_INVITATIONS;
      return isOver ? ["tooManyInvitations", { most: MOST_INVITATIONS }] : undefined;
    }
  }
}

/** Whoever has asked to join has said their yes already, and is in at once. */
function invite(
  game: Game,
  team: Team,
  { people, by, at }: Extract<TeamEvent, { type: "invite" }>,
): Step {
  const teamId = teamIdOf(game, team);
  const asking = openRequests(game).filter(
    (request) => request.team === teamId && people.some(({ id }) => id === request.player.id),
  );
  const invited = notYetInvited(game, team, people).filter(
    ({ id }) => !asking.some(({ player }) => player.id === id),
  );
  const after = invited.reduce((next, one) => withRequest(next, "invitation", one, team), game);
  const places = asking.map(({ place }) => place);
  const isPosted = invited.length > 0 && hasRoomToPost(game, "invitation");
  return {
    game: settleRequests(after, { type: "settle", places, isLetIn: true, by, at }).game,
    effects: isPosted ? [{ type: "invitation", team: teamId, by, people: invited }] : [],
  };
}

export function removeMember(game: Game, playerId: string, by: Person, at: number): Step {
  const team = teamOf(game, playerId);
  const member = team && membersOf(team).find(({ id }) => id === playerId);
  if (!team || !member) return { game, effects: [] };
  return {
    game: changeTeam(game, member, undefined, at, { isRemoved: true }),
    effects: [{ type: "removed", player: personIn(member), team: teamIdOf(game, team), by }],
  };
}

export function teamStep(game: Game, event: TeamEvent): Step {
  if (event.type === "settle") return settleRequests(game, event);
  const team = teamOf(game, event.by.id);
  if (!team || teamRefusal(game, event)) return { game, effects: [] };
  switch (event.type) {
    case "leave":
      return { game: changeTeam(game, event.by, undefined, event.at), effects: [] };
    case "open-team":
      return { game: withTeam(game, team, { isOpen: event.isOpen }), effects: [] };
    case "remove":
      return removeMember(game, event.playerId, event.by, event.at);
    case "invite":
      return invite(game, team, event);
  }
}
