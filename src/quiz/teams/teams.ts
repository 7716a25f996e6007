import type { Game, Membership, Person, Team } from "../game.ts";
import { isForgotten } from "../people.ts";
import type { Sender } from "../records.ts";

export const MAX_TEAM_NAME_LENGTH = 32;

/** A team's id is this and its place in the game's list. */
const TEAM = "team:";

export function teamIdAt(place: number): string {
  return TEAM + place;
}

export function teamIdOf({ teams }: Game, team: Team): string {
  return teamIdAt(teams.indexOf(team));
}

export function teamById({ teams }: Game, id: string | undefined): Team | undefined {
  return id?.startsWith(TEAM) ? teams[Number(id.slice(TEAM.length))] : undefined;
}

export function withTeam(game: Game, team: Team, change: Partial<Team>): Game {
  return { ...game, teams: game.teams.with(game.teams.indexOf(team), { ...team, ...change }) };
}

function covers({ from, to }: Membership, at: number): boolean {
  return from <= at && (to === undefined || at < to);
}

/** Who is in a team now, or was at a moment. */
export function membersOf({ members }: Team, at = Infinity): Membership[] {
  return members.filter((member) => covers(member, at));
}

/** The teams that have anyone in them. */
export function formedTeams({ teams }: Game): Team[] {
  return teams.filter((team) => membersOf(team).length > 0);
}

/** When the founder goes, the member who has been there longest takes their place. */
export function founderOf(team: Team): Person | undefined {
  return membersOf(team).find(({ id }) => !isForgotten(id));
}

export function teamOf({ teams }: Game, playerId: string): Team | undefined {
  return teams.find(({ members }) =>
    members.some(({ id, to }) => id === playerId && to === undefined),
  );
}

/** Returns the function that gives the id of the team that a player was in at a moment. */
export function teamFinder({ teams }: Game): (playerId: string, at: number) => string | undefined {
  const all = new Map<string, [Membership, string][]>();
  for (const [place, { members }] of teams.entries())
    for (const member of members)
      all.set(member.id, [...(all.get(member.id) ?? []), [member, teamIdAt(place)]]);
  return (playerId, at) => all.get(playerId)?.find(([member]) => covers(member, at))?.[1];
}

/** The id under which a player's replies count now: their team's, or else their own. */
export function entrantIdFor(game: Game, playerId: string): string {
  const team = teamOf(game, playerId);
  return team ? teamIdOf(game, team) : playerId;
}

export function entrantName(game: Game, { team, player }: Sender): string {
  return (teamById(game, team) ?? player).name;
}

/** Names that look the same share it. It is empty for a name that shows nothing. */
export function nameKey(teamName: string): string {
  return teamName
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}

export function teamNamed({ teams }: Game, name: string): Team | undefined {
  const key = nameKey(name);
  return (
    teams.find((team) => team.name === name) ?? teams.find((team) => nameKey(team.name) === key)
  );
}
