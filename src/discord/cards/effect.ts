import type { Effect } from "../../quiz/game.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Card } from "./card.ts";
import { translatorFor } from "./card.ts";
import { introCard } from "./intro.ts";
import { bold } from "./markdown.ts";
import { awardCard, clueCard, pollCard } from "./news.ts";
import { podiumCard } from "./podium.ts";
import { questionCard } from "./question.ts";
import { revealCard } from "./reveal.ts";
import { roundCard } from "./round.ts";
import { rulingCard } from "./ruling.ts";
import { invitationCard, movedCard, requestCard, settledCard } from "./team-news.ts";

export function effectCard(hosted: HostedGame, effect: Effect, now: number): Card | Promise<Card> {
  const { game } = hosted;
  const t = translatorFor(game);
  switch (effect.type) {
    case "intro":
      return introCard(t, hosted, now);
    case "round":
      return roundCard(t, game, effect.index);
    case "ask":
      return questionCard(t, hosted, effect.index, now);
    case "clue":
      return clueCard(t, game, effect.index);
    case "request":
      return requestCard(t, hosted, effect.place);
    case "settled":
      return settledCard(t, game, effect);
    case "invitation":
      return invitationCard(t, hosted, effect);
    case "moved":
    case "removed":
      return movedCard(t, game, effect);
    case "co-host": {
      const names = { by: bold(effect.by.name), name: bold(effect.person.name) };
      return { content: t(effect.isOne ? "hasAddedCoHost" : "hasDroppedCoHost", names) };
    }
    case "award":
      return awardCard(t, game, effect);
    case "looked":
      return {
        content: t("hasLooked", { name: bold(effect.by.name) }),
      };
    case "poll":
      return pollCard(t, hosted, effect.by);
    case "reveal":
      return revealCard(t, game, effect.index);
    case "paused":
      return { content: t("quizIsPaused", { name: bold(effect.by.name) }) };
    case "resumed":
      return { content: t("quizGoesOn", { name: bold(effect.by.name) }) };
    case "ruling":
      return rulingCard(t, game, effect);
    case "recovered":
      return {
        content: t("backAgain", {
          advice: game.settings.answers === "chat" ? t("typedAnswersCount") : t("sendItAgain"),
        }),
      };
    case "finish":
      return podiumCard(t, hosted);
  }
}
