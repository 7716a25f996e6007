// The host's private panel, and the pages that it leads to.

import { type APISelectMenuOption, ButtonStyle } from "discord.js";
import { chunksOf } from "../../base/lists.ts";
import { clip, oneLine } from "../../base/text.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { figureIn } from "../../locales/intl.ts";
import { stillToAnswer } from "../../quiz/desk.ts";
import type { Game } from "../../quiz/game.ts";
import { isDeserted, type OpenRequest, openRequests } from "../../quiz/joining.ts";
import { isRace } from "../../quiz/race.ts";
import { questionAt, secondsFor } from "../../quiz/records.ts";
import { momentOf, nextDeed } from "../../quiz/step.ts";
import { standingAwards } from "../../quiz/tally.ts";
import { formedTeams, membersOf, teamIdOf } from "../../quiz/teams.ts";
import { gameTitle } from "../../quiz/title.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Button, Card, Form, Row } from "./card.ts";
import {
  button,
  COLOR,
  customId,
  form,
  lines,
  MENU_SIZE,
  memberMenuRow,
  menuRow,
  row,
} from "./card.ts";
import { fit, moment, plain, prose } from "./markdown.ts";
import { awardeeName } from "./news.ts";
import { questionTitle } from "./question.ts";
import { memberList } from "./table.ts";
import { requestText } from "./team-news.ts";

export const MAX_REASON_LENGTH = 100;

export function deskId(gameId: string, ...action: (string | number)[]): string {
  return customId("desk", gameId, ...action);
}

export function deskButton(t: Translator, gameId: string, label = t("desk")): Button {
  return button(label, deskId(gameId, "show"));
}

function stateLines(t: Translator, game: Game): string {
  const { phase, closed, pausedAt } = game;
  const next = {
    reveal: t("nextReveals"),
    banner: t("nextAnnounces"),
    ask: t("nextAsks", { title: questionTitle(t, game, closed.length) }),
    podium: t("nextEnds"),
  }[nextDeed(game)];
  if (phase.name === "gap") return lines(pausedAt !== null && t("deskIsPaused"), next);
  const waiting = stillToAnswer(game);
  const deadline =
    phase.name === "open" &&
    (pausedAt === null
      ? t("deadline", {
          soon: moment(phase.record.closesAt, "R"),
          seconds: secondsFor(game, closed.length),
        })
      : t("deskIsPaused"));
  return lines(
    `**${questionTitle(t, game, closed.length)}:** ${prose(questionAt(game, closed.length).question, 300)}`,
    deadline,
    phase.name === "open" &&
      !isRace(game) &&
      `✋ ${t("haveAnswered", { amount: phase.record.attempts.length })}`,
    waiting.length > 0 &&
      !isRace(game) &&
      t("stillToAnswer", { names: fit(waiting, ({ name }) => plain(name), ", ", 1000) }),
    next,
  );
}

/** Buttons, since the desk is redrawn as the game goes on, which would wipe an open menu. */
function requestRow(t: Translator, gameId: string, requests: OpenRequest[]): Row[] {
  const [first, last] = [requests[0]?.place, requests.at(-1)?.place];
  if (first === undefined || last === undefined) return [];
  const id = (say: string, upTo: number): string => deskId(gameId, "settle", say, first, upTo);
  return [
    row(
      button(t("letThemIn"), id("yes", first), ButtonStyle.Success),
      button(t("no"), id("no", first)),
      ...(last > first
        ? [button(t("letAllIn", { requests: requests.length }), id("yes", last))]
        : []),
    ),
  ];
}

/** `said` is what became of the last press. */
export function deskCard(t: Translator, hosted: HostedGame, said?: string): Card {
  const { id, game } = hosted;
  if (game.phase.name === "over")
    return {
      content: said ?? t("deskIsOver"),
      embeds: [],
      components: [],
    };
  const { coHosts = [], settings } = game;
  const requests = openRequests(game);
  return {
    content: said,
    embeds: [
      {
        color: COLOR.show,
        title: t("deskTitle", { quiz: plain(gameTitle(game), 100) }),
        description: lines(
          stateLines(t, game),
          settings.teams &&
            t("teamsAre", {
              teams:
                fit(
                  formedTeams(game),
                  (team) => `${plain(team.name)} (${membersOf(team).length})`,
                  ", ",
                  1000,
                ) || t("noneYet"),
            }),
          coHosts.length > 0 && t("coHostsAre", { names: memberList(t, coHosts) }),
          requests.length > 0 && fit(requests, (one) => requestText(t, game, one), "\n", 600, 5),
        ),
      },
    ],
    components: [
      row(
        button(t("next"), deskId(id, "next", momentOf(game)), ButtonStyle.Primary),
        game.pausedAt === null
          ? button(t("pause"), deskId(id, "pause"))
          : button(t("resume"), deskId(id, "resume")),
        button(t("stop"), deskId(id, "stop"), ButtonStyle.Danger),
        deskButton(t, id, t("refresh")),
      ),
      row(
        button(t("answers"), deskId(id, "answers")),
        button(t("points"), deskId(id, "points")),
        ...(settings.teams ? [button(t("movePlayer"), deskId(id, "move"))] : []),
        button(t("coHost"), deskId(id, "co-host")),
      ),
      ...requestRow(t, id, requests),
    ],
  };
}

export function deskPage(t: Translator, gameId: string, content: string, ...rows: Row[]): Card {
  return { content, components: [...rows, row(deskButton(t, gameId, t("back")))] };
}

export function deskQuestion(
  t: Translator,
  gameId: string,
  content: string,
  yes: string,
  ...action: (string | number)[]
): Card {
  return {
    content,
    components: [
      row(
        button(yes, deskId(gameId, ...action), ButtonStyle.Danger),
        deskButton(t, gameId, t("back")),
      ),
    ],
  };
}

function teamOptions(game: Game): APISelectMenuOption[] {
  return game.teams.flatMap((team) =>
    team.name && !isDeserted(game, team) ? { label: team.name, value: teamIdOf(game, team) } : [],
  );
}

/** Up to a hundred teams, in as many menus as that takes. */
export function teamMenus(
  game: Game,
  placeholder: string,
  idOf: (page: number) => string,
  most = 4,
): Row[] {
  return chunksOf(teamOptions(game), MENU_SIZE)
    .slice(0, most)
    .map((options, page) => menuRow(idOf(page), placeholder, options));
}

export function pointsPage(t: Translator, { id, game }: HostedGame): Card {
  const given = standingAwards(game)
    .slice(-MENU_SIZE)
    .reverse()
    .map((award) => ({
      label: clip(
        `${award.points > 0 ? "+" : ""}${figureIn(t, award.points)} ${oneLine(awardeeName(game, award))}: ${award.reason}`,
        100,
      ),
      value: award.id,
    }));
  return deskPage(
    t,
    id,
    t("pointsForWhom"),
    ...teamMenus(game, t("aTeam"), (page) => deskId(id, "points-for", page), 2),
    memberMenuRow(deskId(id, "points-for"), game.settings.teams ? t("playerOrTeam") : t("aPlayer")),
    ...(given.length > 0 ? [menuRow(deskId(id, "take-back"), t("undoPoints"), given)] : []),
  );
}

export function pointsForm(t: Translator, id: string, name: string): Form {
  return form(id, t("pointsFor", { name }), [
    { label: t("points"), hint: t("pointsHint"), maxLength: 10 },
    { label: t("reason"), hint: t("reasonHint"), maxLength: MAX_REASON_LENGTH },
  ]);
}
