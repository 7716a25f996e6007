// A game now knows when each player was in each team, and who did each act.

import * as z from "zod";
import type { Store } from "../../store.ts";
import { guildKey } from "../../store.ts";
import { Misses, missesByIds, withTeamsOpen } from "./shapes.ts";

const Person = z.looseObject({ id: z.string(), name: z.string() });
/** From the question at `since` on, a member answered as this entrant: a team, or themselves. */
const Spell = z.object({ entrant: z.string(), since: z.number() });
const Team = z.object({
  name: z.string(),
  members: z.array(Person.extend({ spells: z.array(Spell).optional() })),
});
type Team = z.infer<typeof Team>;

const Game = z.looseObject({
  host: Person,
  settings: z.looseObject({
    style: z.string().optional(),
    answers: z.string(),
    // A game that has this has been upgraded already.
    openTeams: z.undefined().optional(),
  }),
  closed: z.number(),
  phase: z.looseObject({ record: z.looseObject({ misses: Misses.optional() }).optional() }),
  teams: z.array(Team),
  requests: z
    .array(z.looseObject({ player: Person, team: z.string(), isSettled: z.boolean() }))
    .optional(),
  guessers: z.array(Person).optional(),
  coHosts: z.array(Person).optional(),
  lookers: z.array(z.string()).optional(),
  poll: z.looseObject({ players: z.array(z.string()) }).optional(),
});
type Game = z.infer<typeof Game>;

const Checkpoint = z.looseObject({
  game: Game,
  night: z.number().nullable(),
  outbox: z.array(z.looseObject({ type: z.string() })),
});
const Record = z.object({ closesAt: z.number() });
const Night = z.object({ credits: z.array(z.unknown()) });

const teamId = (place: number): string => `team:${place}`;

/** `closes` has the closing time of each question. */
function withMemberships(teams: Team[], closes: number[]): unknown[] {
  const startOf = (index: number): number => (index === 0 ? 0 : (closes[index - 1] ?? 0) + 1);
  const memberships = teams.flatMap(({ members }, place) =>
    members.flatMap(({ spells = [{ entrant: teamId(place), since: 0 }], ...person }) =>
      spells.map(({ entrant, since }, turn) => {
        const next = spells[turn + 1];
        const member = { ...person, from: startOf(since), to: next && startOf(next.since) };
        return { entrant, member };
      }),
    ),
  );
  return teams.map(({ name }, place) => ({
    name,
    members: memberships
      .flatMap(({ entrant, member }) => (entrant === teamId(place) ? member : []))
      .sort((a, b) => a.from - b.from),
  }));
}

function upgraded(game: Game, closes: number[], isInLeague: boolean): unknown {
  const { host, settings, phase, teams, coHosts = [], poll } = game;
  const teamOf = new Map(
    teams.flatMap(({ members }, place) => members.map(({ id }) => [id, teamId(place)])),
  );
  const misses =
    phase.record?.misses && missesByIds(phase.record.misses, settings.answers === "chat");
  return {
    ...game,
    settings: withTeamsOpen(settings),
    phase: misses ? { ...phase, record: { ...phase.record, misses } } : phase,
    teams: withMemberships(teams, closes),
    requests: game.requests?.map((request) => ({
      ...request,
      kind: "request",
      isRefused: request.isSettled && teamOf.get(request.player.id) !== request.team,
    })),
    guessers: game.guessers?.map((player) => ({ player, team: teamOf.get(player.id), index: 0 })),
    lookers: game.lookers?.map(
      (id) => [host, ...coHosts].find((person) => person.id === id) ?? { id, name: "?" },
    ),
    poll: poll && { ...poll, players: [...new Set([host.id, ...poll.players])] },
    isInLeague: isInLeague || undefined,
  };
}

export async function upgradeGames(store: Store, guildId: string, names: string[]): Promise<void> {
  const read = async <T>(name: string, schema: z.ZodType<T>): Promise<T | undefined> =>
    schema.safeParse(await store.get(guildKey(guildId, name), z.unknown())).data;
  for (const name of names.filter((one) => one.endsWith(":checkpoint"))) {
    const checkpoint = await read(name, Checkpoint);
    if (!checkpoint) continue;
    const { game, night, outbox } = checkpoint;
    const closes: number[] = [];
    while (game.teams.length > 0 && closes.length < game.closed) {
      const record = await read(name.replace(/checkpoint$/, `sheet:${closes.length}`), Record);
      closes.push(record?.closesAt ?? closes.at(-1) ?? 0);
    }
    const credits = night === null ? [] : (await read(`night:${night}`, Night))?.credits;
    await store.set(guildKey(guildId, name), {
      ...checkpoint,
      game: upgraded(game, closes, Boolean(credits?.length)),
      outbox: outbox.map((effect) =>
        ["paused", "resumed"].includes(effect.type) ? { ...effect, by: game.host } : effect,
      ),
    });
  }
}
