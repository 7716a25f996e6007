import type { Announcement, Trouble } from "../../live/channel.ts";
import { MINUTES_TO_MEND } from "../../live/channel.ts";
import type { Messages } from "../../locales/en.ts";
import { say } from "../../locales/saying.ts";
import type { Effect } from "../../quiz/game.ts";
import { gameTitle } from "../../quiz/title.ts";
import type { HostedGame } from "../../store/games.ts";
import type { Card } from "./card.ts";
import { bold } from "./markdown.ts";

function nameOf(t: Messages, effect: Effect): string {
  if (effect.type === "ask") return t.theQuestion(effect.index + 1);
  if (effect.type === "reveal") return t.theReveal(effect.index + 1);
  return effect.type === "finish" ? t.thePodium : t.someCard;
}

function outcomeOfRefusal(t: Messages, effect: Effect): string {
  if (effect.type === "ask") return t.isSkipped;
  return t.noPointLost(effect.type === "finish" ? "`/quiz history`" : "`/quiz score`");
}

export function announcementCard(t: Messages, announcement: Announcement): Card {
  switch (announcement.type) {
    case "cannot-save":
      return {
        content: t.cannotSave,
      };
    case "cannot-hear":
      return { content: t.cannotHear };
    case "no-chat":
      return {
        content: t.lostChat,
      };
    case "no-role":
      return { content: t.cannotPassRole };
    case "refused": {
      const { effect, reason } = announcement;
      const why = reason ? `${say(t, reason)} ` : "";
      return { content: t.couldNotPost(nameOf(t, effect), why + outcomeOfRefusal(t, effect)) };
    }
  }
}

function troubleText(
  t: Messages,
  { game, channelId, night }: HostedGame,
  trouble: Trouble,
): string {
  const quiz = `${bold(gameTitle(game), 100)} (<#${channelId}>)`;
  switch (trouble.type) {
    case "not-started":
      return t.didNotStart(quiz, say(t, trouble.reason));
    case "held":
      return t.isOnHold(quiz, say(t, trouble.reason), MINUTES_TO_MEND);
    case "ended":
      return t.hasEnded(
        quiz,
        night === null ? t.nobodyHadPlayed : t.scoresAreNight(night),
        say(t, trouble.reason),
      );
    case "refused":
      return t.couldNotPostOf(
        nameOf(t, trouble.effect),
        quiz,
        say(t, trouble.reason),
        outcomeOfRefusal(t, trouble.effect),
      );
    case "no-picture":
      return t.pictureWasRefused(trouble.index + 1, quiz);
    case "gave-way":
      return t.gaveWay(quiz);
    case "no-files":
      return t.wentWithoutFiles(quiz, say(t, trouble.reason));
    case "bug":
      return t.gameMetBug(quiz);
  }
}

export function troubleCard(t: Messages, hosted: HostedGame, trouble: Trouble): Card {
  return { content: `⚠️ ${troubleText(t, hosted, trouble)}` };
}
