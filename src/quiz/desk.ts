// What a host does by hand. Each act names who did it, and is announced.
import type { Award, DeskEvent, Game, Person, Step } from "./game.ts";
import { changeTeam } from "./membership.ts";
import { isRace } from "./race.ts";
import { attemptsByEntrant, hasLooked, steeredBy, takesLastAnswer, withRecord } from "./records.ts";
import { withoutChangeableAnswer } from "./replies.ts";
import { standings } from "./standings.ts";
import { removeMember } from "./team-acts.ts";
import { formedTeams, teamById, teamFinder, teamIdOf, teamOf } from "./teams.ts";
import { closingTime } from "./timing.ts";

/** Each is saved with every change to the game. */
export const MOST_AWARDS = 500;
export const MOST_CO_HOSTS = 10;

function give(game: Game, award: Omit<Award, "after">): Step {
  const { awards = [] } = game;
  if (awards.length >= MOST_AWARDS || awards.some(({ id }) => id === award.id))
    return { game, effects: [] };
  return {
    game: { ...game, awards: [...awards, { ...award, after: game.closed.length }] },
    effects: [{ type: "award", place: awards.length }],
  };
}

function takeBack(game: Game, id: string, by: Person): Step {
  const { awards = [] } = game;
  const place = awards.findIndex((award) => award.id === id && !award.isTakenBack);
  const award = awards[place];
  if (!award) return { game, effects: [] };
  return {
    game: {
      ...game,
      awards: awards.with(place, { ...award, isTakenBack: true, takenBackBy: by.id }),
    },
    effects: [{ type: "award", place, takenBackBy: by }],
  };
}

/** Looking costs the night's score, so a member of a team, whose score is not theirs alone, cannot. */
function look(game: Game, by: Person, at: number): Step {
  if (game.phase.name !== "open" || teamOf(game, by.id)) return { game, effects: [] };
  const { lookers = [], closed, settings } = game;
  const held = withRecord(game, closed.length, {
    ...game.phase.record,
    isHeld: settings.pace === "host" && !isRace(game),
  });
  if (hasLooked(game, by.id)) return { game: held, effects: [] };
  return {
    game: withoutChangeableAnswer({ ...held, lookers: [...lookers, by] }, by.id, at),
    effects: [{ type: "looked", by }],
  };
}

function setCoHost(game: Game, person: Person, isOne: boolean, by: Person): Step {
  const { coHosts = [] } = game;
  const others = coHosts.filter(({ id }) => id !== person.id);
  const isSo = others.length < coHosts.length === isOne;
  if (isSo || (isOne && coHosts.length >= MOST_CO_HOSTS)) return { game, effects: [] };
  return {
    game: { ...game, coHosts: isOne ? [...others, person] : others },
    effects: [{ type: "co-host", person, isOne, by }],
  };
}

function move(
  game: Game,
  { player, team: id, by, at }: Extract<DeskEvent, { type: "move" }>,
): Step {
  const team = teamById(game, id);
  const bringsKey = team && game.suppliers.includes(player.id);
  if (bringsKey || (id && !team) || team === teamOf(game, player.id) || hasLooked(game, player.id))
    return { game, effects: [] };
  if (!id) return removeMember(steeredBy(game, by), player.id, by, at);
  return {
    game: changeTeam(steeredBy(game, by), player, team, at, { movedBy: by.id }),
    effects: [{ type: "moved", player, team: id, by }],
  };
}

export function deskStep(game: Game, event: DeskEvent): Step {
  switch (event.type) {
    case "award":
      return give(game, { ...event.award, by: event.by });
    case "take-back":
      return takeBack(game, event.id, event.by);
    case "look":
      return look(game, event.by, event.at);
    case "co-host":
      return setCoHost(game, event.person, event.isOne, event.by);
    case "move":
      return move(game, event);
  }
}

/** The teams, and the players who have answered before, that have no answer to the open question. */
export function stillToAnswer(game: Game): Person[] {
  if (game.phase.name !== "open") return [];
  const { record } = game.phase;
  const answered = attemptsByEntrant(record);
  const teams = formedTeams(game).map((team) => ({ id: teamIdOf(game, team), name: team.name }));
  const teamAt = teamFinder(game);
  const alone = standings(game).filter(({ id, members }) => !members && !teamAt(id, Infinity));
  return [...teams, ...alone].filter(
    ({ id }) => !answered.has(id) && record.contenders?.includes(id) !== false,
  );
}

/** Whether closing the open question now may keep someone from answering. On the first, the players are not known yet. */
export function cutsSomeoneOff(game: Game, at: number): boolean {
  if (game.phase.name !== "open" || at >= closingTime(game, game.phase.record)) return false;
  return (game.closed.length === 0 && !takesLastAnswer(game)) || stillToAnswer(game).length > 0;
}
