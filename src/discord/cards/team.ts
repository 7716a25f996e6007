import { clip, oneLine } from "../../base/text.ts";
import type { Translator } from "../../locales/catalogues.ts";
import type { Game, Team } from "../../quiz/game.ts";
import { isOpenToAll, openRequests } from "../../quiz/joining.ts";
import { attemptFor } from "../../quiz/receipts.ts";
import { allRecords, questionAt } from "../../quiz/records.ts";
import {
  entrantIdFor,
  formedTeams,
  founderOf,
  hasPlayed,
  MAX_TEAM_NAME_LENGTH,
  membersOf,
  teamIdOf,
  teamOf,
} from "../../quiz/teams.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Card, Form, Row } from "./card.ts";
import {
  button,
  buttonRows,
  customId,
  form,
  lines,
  MENU_SIZE,
  memberMenuRow,
  menuRow,
  row,
} from "./card.ts";
import { bold, plain } from "./markdown.ts";
import { shownAnswer } from "./receipt.ts";
import { memberList } from "./table.ts";
import { joinButton, requestButtons, requestText } from "./team-news.ts";

const INVITED_AT_ONCE = 10;

export function teamForm(t: Translator, gameId: string): Form {
  return form(customId("join", gameId), t("foundTeam"), [
    { label: t("teamName"), hint: t("teamNameHint"), maxLength: MAX_TEAM_NAME_LENGTH },
  ]);
}

function latestAnswer(t: Translator, game: Game, playerId: string): string | undefined {
  const index = allRecords(game).length - 1;
  if (index < 0) return undefined;
  const attempt = attemptFor(game, index, playerId);
  if (!attempt) return t("teamGaveNoAnswer", { number: index + 1 });
  return t("teamGaveAnswer", {
    name: plain(attempt.player.name),
    number: index + 1,
    answer: bold(shownAnswer(questionAt(game, index), attempt), 300),
  });
}

function otherTeamsMenu(t: Translator, { id, game }: HostedGame, own?: Team): Row[] {
  const others = formedTeams(game).filter((team) => team !== own);
  const options = others.slice(0, MENU_SIZE).map((team) => {
    const names = membersOf(team).map(({ name }) => name);
    return {
      label: team.name,
      value: team.name,
      description: clip(oneLine(names.join(", ")), 100),
    };
  });
  return options.length > 0 ? [menuRow(customId("join", id), t("pickTeam"), options)] : [];
}

function founderMenus(t: Translator, gameId: string, team: Team): Row[] {
  const options = membersOf(team)
    .filter((member) => member !== founderOf(team))
    .slice(-MENU_SIZE)
    .map(({ id, name }) => ({ label: oneLine(name) || id, value: id }));
  return [
    memberMenuRow(customId("invite", gameId), t("inviteMembers"), INVITED_AT_ONCE),
    ...(options.length > 0 ? [menuRow(customId("expel", gameId), t("removeMember"), options)] : []),
  ];
}

function membersCard(t: Translator, hosted: HostedGame, playerId: string, team: Team): Card {
  const { id, game } = hosted;
  const teamId = teamIdOf(game, team);
  const request = openRequests(game).find((one) => one.team === teamId);
  const invited = openRequests(game, "invitation").flatMap((one) =>
    one.team === teamId ? one.player : [],
  );
  const [isFounder, isOpen] = [founderOf(team)?.id === playerId, isOpenToAll(game, team)];
  const mayChange = !hasPlayed(game, teamId);
  const door = button(
    isOpen ? t("closeTeam") : t("openTeam"),
    customId("door", id, Number(!isOpen)),
  );
  return {
    content: lines(
      t("youAreIn", { team: bold(team.name), members: memberList(t, membersOf(team)) }),
      isOpen && t("teamIsOpen"),
      invited.length > 0 && t("invitedAre", { names: memberList(t, invited) }),
      latestAnswer(t, game, playerId),
      request && requestText(t, game, request),
    ),
    components: [
      ...(request ? [requestButtons(t, id, request.place)] : []),
      ...(isFounder ? founderMenus(t, id, team) : []),
      ...(mayChange ? otherTeamsMenu(t, hosted, team) : []),
      row(
        ...(isFounder ? [door] : []),
        ...(mayChange ? [button(t("foundTeam"), customId("found", id))] : []),
        button(t("leaveTeam"), customId("leave", id)),
      ),
    ],
  };
}

function outsidersCard(t: Translator, hosted: HostedGame, playerId: string): Card {
  const { id, game } = hosted;
  const isAlone = hasPlayed(game, entrantIdFor(game, playerId));
  const invitations = openRequests(game, "invitation").filter(
    ({ player }) => player.id === playerId,
  );
  return {
    content: isAlone ? lines(t("youPlayAlone"), t("teamScoreReplacesYours")) : t("pickOrFoundTeam"),
    components: [
      ...buttonRows(invitations.slice(-5).map(({ team }) => joinButton(t, hosted, team))),
      ...otherTeamsMenu(t, hosted),
      ...(isAlone ? [] : [row(button(t("foundTeam"), customId("found", id)))]),
    ],
  };
}

/** A player's team and its latest answer, or the ways into one. `said` is what became of the last press. */
export function teamCard(t: Translator, hosted: HostedGame, playerId: string, said?: string): Card {
  const team = teamOf(hosted.game, playerId);
  const card = team ? membersCard(t, hosted, playerId, team) : outsidersCard(t, hosted, playerId);
  return { ...card, content: team ? lines(said, card.content) : (said ?? card.content) };
}
