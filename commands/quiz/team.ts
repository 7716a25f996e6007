import { clip, oneLine } from "../../src/base/text.ts";
import { bold, plain } from "../../src/discord/cards/markdown.ts";
import { teamCard, teamForm } from "../../src/discord/cards/team.ts";
import type {
  App,
  Click,
  Component,
  Request,
  Subcommand,
} from "../../src/discord/interactions/command.ts";
import { mayControl } from "../../src/discord/interactions/member-rights.ts";
import { named, subcommand } from "../../src/discord/interactions/naming.ts";
import {
  actOf,
  formText,
  offer,
  picked,
  pickedPeople,
  respond,
  runningGame,
  showForm,
  translatorOf,
} from "../../src/discord/interactions/respond.ts";
import type { Runner } from "../../src/live/runner.ts";
import { playerView } from "../../src/live/views.ts";
import type { Message } from "../../src/locales/catalogues.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import type { TeamEvent } from "../../src/quiz/events.ts";
import type { Game } from "../../src/quiz/game.ts";
import { teamRefusal } from "../../src/quiz/teams/acts.ts";
import { admission } from "../../src/quiz/teams/joining.ts";
import {
  entrantIdFor,
  formedTeams,
  MAX_TEAM_NAME_LENGTH,
  nameKey,
  teamById,
} from "../../src/quiz/teams/teams.ts";

async function teamGame(request: Request, app: App, gameId?: string): Promise<Runner> {
  const runner = await runningGame(request, app, gameId);
  if (!runner.game.settings.teams) throw new LocalizedError("notInTeams");
  return runner;
}

/** Shows the member's team card, under what `act` has to say. */
function showTeam(
  request: Request,
  app: App,
  gameId?: string,
  act?: (runner: Runner) => Promise<Message | undefined>,
): Promise<void> {
  return respond(request, async (t) => {
    const runner = await teamGame(request, app, gameId);
    const said = await act?.(runner);
    return teamCard(
      t,
      playerView(runner.hosted, request.user.id),
      request.user.id,
      said && plain(t(...said)),
    );
  });
}

function join(
  request: Request,
  app: App,
  gameId: string | undefined,
  nameIn: (game: Game) => string,
): Promise<void> {
  return showTeam(request, app, gameId, async (runner) => {
    const name = clip(oneLine(nameIn(runner.game)), MAX_TEAM_NAME_LENGTH);
    if (!nameKey(name)) return ["teamNeedsName"];
    const { by: player, at } = actOf(request);
    await runner.submit({ player, team: name, at });
    const way = admission(runner.game, player.id, name);
    return typeof way === "string" ? undefined : way;
  });
}

/** A press on a member's own team card. */
function teamAct(eventOf: (click: Click, args: string[]) => TeamEvent, done?: Message): Component {
  return (click, [gameId, ...args], app) =>
    showTeam(click, app, gameId, async (runner) => {
      const event = eventOf(click, args);
      return (await runner.dispatch(event)) ? done : teamRefusal(runner.game, event);
    });
}

/** A teammate's or the host's yes or no to someone who asks to join. */
const settle: Component = (click, [gameId, place, answer], app) =>
  respond(click, async (t) => {
    const runner = await teamGame(click, app, gameId);
    const request = runner.game.requests?.[Number(place)];
    const isTeammate = entrantIdFor(runner.game, click.user.id) === request?.team;
    if (!isTeammate && !(await mayControl(click, runner.game, app)))
      throw new LocalizedError("mayNotLetIn");
    const isLetIn = answer === "yes";
    const event: TeamEvent = { type: "settle", places: [Number(place)], isLetIn, ...actOf(click) };
    const said =
      request && (await runner.dispatch(event))
        ? t(isLetIn ? "isLetIn" : "staysOut", { name: bold(request.player.name) })
        : t(...(teamRefusal(runner.game, event) ?? ["decidedAlready"]));
    return isTeammate
      ? teamCard(t, playerView(runner.hosted, click.user.id), click.user.id, said)
      : said;
  });

export const team: Subcommand = {
  data: subcommand("team", "aboutTeam").addStringOption((option) =>
    named(option, "name", "aboutTeamName").setMaxLength(MAX_TEAM_NAME_LENGTH).setAutocomplete(true),
  ),

  execute(slash, app) {
    const name = slash.options.getString("name");
    return name === null ? showTeam(slash, app) : join(slash, app, undefined, () => name);
  },

  async autocomplete(interaction, { games }) {
    const typed = nameKey(interaction.options.getFocused());
    const game = games.in(interaction.channelId)?.game;
    const names = game ? formedTeams(game).map(({ name }) => name) : [];
    await offer(
      interaction,
      names.filter((name) => nameKey(name).includes(typed)),
    );
  },

  components: {
    team: (click, [gameId], app) => showTeam(click, app, gameId),
    settle,
    found: (click, [gameId = ""]) => showForm(click, teamForm(translatorOf(click), gameId)),
    join: (click, [gameId], app) =>
      join(click, app, gameId, () => picked(click) ?? formText(click)),
    accept: (click, [gameId, ...teamId], app) =>
      join(click, app, gameId, (game) => teamById(game, teamId.join(":"))?.name ?? ""),
    leave: teamAct((click) => ({ type: "leave", ...actOf(click) }), ["youHaveLeft"]),
    invite: teamAct((click) => ({ type: "invite", people: pickedPeople(click), ...actOf(click) })),
    expel: teamAct((click) => ({ type: "remove", playerId: picked(click) ?? "", ...actOf(click) })),
    door: teamAct((click, [isOpen]) => ({
      type: "open-team",
      isOpen: isOpen === "1",
      ...actOf(click),
    })),
  },
};
