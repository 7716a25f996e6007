import { type APIEmbedField, ButtonStyle } from "discord.js";
import type { Translator } from "../../locales/catalogues.ts";
import { languageName } from "../../locales/intl.ts";
import { describeDifficulty } from "../../quiz/difficulty.ts";
import type { Game, Team } from "../../quiz/game.ts";
import { mainCount } from "../../quiz/question.ts";
import { GUESSES } from "../../quiz/race.ts";
import { formedTeams, membersOf } from "../../quiz/teams.ts";
import { callsEverything } from "../../quiz/timing.ts";
import { gameTitle } from "../../quiz/title.ts";
import type { HostedGame } from "../../store/games.ts";
import {
  button,
  buttonRows,
  type Card,
  COLOR,
  customId,
  FIELD_ROOM,
  footerOf,
  lines,
} from "./card.ts";
import { bold, FEW_NAMES, fit, heading, moment, plain } from "./markdown.ts";

/** How to answer, what counts, and the one thing more that this game needs. */
function howToPlay(t: Translator, { settings }: Game): string {
  const isChat = settings.answers === "chat";
  const counts = {
    classic: t("firstAnswerCounts"),
    race: t("firstRightTakesIt", { guesses: GUESSES }),
    pub: t("lastAnswerCounts"),
  }[settings.style ?? "classic"];
  const more = [
    settings.teams && t("joinTeamFirst"),
    settings.scoring === "speed" && t("beQuick"),
    settings.style === "race" && t("clueGrows"),
    isChat ? t("howToChat") : t("chatIsChat"),
  ].find(Boolean);
  return lines(isChat ? t("typeYourAnswer") : t("pressAnswer"), counts, more);
}

const TEAMS_SHOWN = 15;

function teamsField(t: Translator, game: Game): APIEmbedField[] {
  const formed = formedTeams(game);
  const room = formed.length > 8 ? 60 : 200;
  const line = (team: Team): string =>
    `${bold(team.name)}: ${fit(membersOf(team), ({ name }) => plain(name), ", ", room, FEW_NAMES)}`;
  const value = fit(formed, line, "\n", FIELD_ROOM, TEAMS_SHOWN);
  return formed.length > 0
    ? [{ name: t("teamsAre", { teams: String(formed.length) }), value }]
    : [];
}

function startLine(t: Translator, game: Game, now: number): string | false {
  if (game.phase.name !== "gap" || game.closed.length > 0) return false;
  if (callsEverything(game)) return t("hostStarts");
  return t("firstQuestionComes", {
    soon: moment((game.phase.since ?? now) + game.settings.gap * 1000, "R"),
  });
}

export function introCard(t: Translator, { id, game }: HostedGame, now: number): Card {
  const { host, questions } = game;
  const { difficulty, seconds, teams, spelling, style, language = "en" } = game.settings;
  const judged = questions[0]?.language ?? "en";
  const main = mainCount(questions);
  const start = startLine(t, game, now);
  return {
    embeds: [
      {
        color: COLOR.show,
        title: t("nightWith", { host: plain(host.name) }),
        description: lines(
          heading(plain(gameTitle(game), 100)),
          howToPlay(t, game),
          judged !== language && t("judgedIn", { language: languageName(t, judged) }),
          start && `\n${start}`,
        ),
        fields: teamsField(t, game),
        footer: footerOf(
          t("countQuestions", { count: main }),
          main < questions.length && t("tieBreakIfNeeded"),
          !questions.some((question) => question.seconds) && t("secondsEach", { seconds }),
          !(style === "pub" && difficulty === 1) &&
            t("clueShows", { shows: describeDifficulty(t, difficulty) }),
          spelling === "forgiving" && difficulty !== 5 && t("spellingIsForgiven"),
        ),
      },
    ],
    components: buttonRows([
      ...(teams ? [button(t("joinTeam"), customId("team", id), ButtonStyle.Primary)] : []),
      ...(game.poll ? [button(t("endGame"), customId("control", id, "stop"))] : []),
    ]),
  };
}
