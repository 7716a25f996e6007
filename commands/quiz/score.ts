import { scoreCard } from "../../src/discord/cards/score.ts";
import type { App, Request, Subcommand } from "../../src/discord/interactions/command.ts";
import { subcommand } from "../../src/discord/interactions/naming.ts";
import { respond, runningGame } from "../../src/discord/interactions/respond.ts";
import { playerView } from "../../src/live/views.ts";

function showScores(request: Request, page: number, app: App): Promise<void> {
  return respond(request, async (t) =>
    scoreCard(
      t,
      playerView((await runningGame(request, app)).hosted, request.user.id),
      request.user.id,
      page,
    ),
  );
}

export const score: Subcommand = {
  data: subcommand("score", "aboutScore"),
  execute: (slash, app) => showScores(slash, 0, app),
  components: { score: (click, [page], app) => showScores(click, Number(page), app) },
};
