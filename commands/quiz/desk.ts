import { deskCard, pointsPage } from "../../src/discord/cards/desk.ts";
import type { Edit } from "../../src/discord/channel/desks.ts";
import type { App, Click, Request, Subcommand } from "../../src/discord/interactions/command.ts";
import { requireControl } from "../../src/discord/interactions/member-rights.ts";
import { subcommand } from "../../src/discord/interactions/naming.ts";
import {
  keepLineToHost,
  respond,
  runningGame,
  showForm,
  translatorOf,
} from "../../src/discord/interactions/respond.ts";
import type { Runner } from "../../src/live/runner.ts";
import { channelView, deskView } from "../../src/live/views.ts";
import type { HostedGame } from "../../src/store/games.ts";
import type { DeskAction } from "../components/desk-actions.ts";
import { DESK_ACTIONS, pointsFormFor } from "../components/desk-actions.ts";

async function controlledRunner(request: Request, app: App, gameId?: string): Promise<Runner> {
  const runner = await runningGame(request, app, gameId);
  await requireControl(request, runner.game, app);
  return runner;
}

/** Shows what `act` gives, or else the desk, which then follows the game. */
async function atDesk(
  request: Request,
  app: App,
  gameId?: string,
  act?: (runner: Runner) => ReturnType<DeskAction>,
): Promise<void> {
  let shown: { runner: Runner; hosted: HostedGame; isAtDesk: boolean } | undefined;
  const replied: Promise<void> = respond(request, async (t) => {
    const runner = await controlledRunner(request, app, gameId);
    app.desks.leave(runner.hosted.id, request.user.id);
    if (request.user.id === runner.game.host.id)
      keepLineToHost(request, runner.hosted.id, replied, app);
    const result = await act?.(runner);
    shown = { runner, hosted: runner.hosted, isAtDesk: typeof result !== "object" };
    return typeof result === "object"
      ? result
      : deskCard(t, deskView(runner.hosted, request.user.id), result);
  });
  await replied;
  if (!shown || shown.hosted.game.phase.name === "over") return;
  const { webhook } = request;
  const edit: Edit = (card) => webhook.editMessage("@original", card);
  app.desks.watch(translatorOf(request), shown.hosted, request.user.id, edit, shown.isAtDesk);
  app.desks.refresh(shown.runner.hosted);
}

async function openPointsForm(click: Click, app: App, gameId?: string): Promise<void> {
  const { hosted } = await controlledRunner(click, app, gameId);
  await showForm(click, pointsFormFor(click, hosted));
  // Until it is redrawn, a menu keeps its pick, and the same pick would not open the form again.
  await app.desks.show(
    hosted.id,
    click.user.id,
    pointsPage(translatorOf(click), channelView(hosted)),
  );
}

export const desk: Subcommand = {
  data: subcommand("desk", "aboutDesk"),
  execute: (slash, app) => atDesk(slash, app),
  components: {
    async desk(click, [gameId, name = "", ...args], app) {
      if (name === "points-for") return openPointsForm(click, app, gameId);
      return atDesk(click, app, gameId, async (runner) =>
        DESK_ACTIONS[name]?.(click, runner, args, app),
      );
    },
  },
};
