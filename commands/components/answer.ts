import { clip } from "../../src/base/text.ts";
import { customId, menuForm } from "../../src/discord/cards/card.ts";
import { cardOf } from "../../src/discord/cards/kinds/index.ts";
import { questionTitle } from "../../src/discord/cards/question.ts";
import {
  answeredAlready,
  answerForm,
  receiptText,
  shownAnswer,
} from "../../src/discord/cards/receipt.ts";
import { MAX_REPLY_LENGTH, timeOf } from "../../src/discord/channel/messages.ts";
import type { App, Click, Component } from "../../src/discord/interactions/command.ts";
import {
  answerIn,
  formText,
  personOf,
  respond,
  translatorOf,
} from "../../src/discord/interactions/respond.ts";
import { requireNotSittingOut } from "../../src/live/sitting-out.ts";
import type { Reply } from "../../src/quiz/game.ts";
import { attemptFor, mayAnswerAgain, receiptFor } from "../../src/quiz/receipts.ts";
import { questionAt, takesLastAnswer } from "../../src/quiz/records.ts";

function takeAnswer(
  click: Click,
  [gameId = "", place]: string[],
  text: string,
  { games }: App,
): Promise<void> {
  return respond(click, async (t) => {
    await games.resume(click.guildId);
    const runner = games.byId(gameId);
    if (!runner?.game.questions[Number(place)]) return t("tooLate");
    if (!text) return t("emptyAnswer");
    const index = Number(place);
    const { id } = click;
    const reply: Reply = {
      id,
      at: timeOf(id),
      player: personOf(click),
      text,
      via: "prompt",
      index,
    };
    await runner.submit(reply);
    const { game } = runner;
    return receiptText(t, receiptFor(game, reply), game, index, click.user.id);
  });
}

async function openForm(
  click: Click,
  [gameId = "", place, wantsMenu]: string[],
  { games }: App,
): Promise<void> {
  const t = translatorOf(click);
  await games.resume(click.guildId);
  const hosted = games.byId(gameId)?.hosted;
  if (hosted) requireNotSittingOut(hosted, click.user.id);
  const game = hosted?.game;
  const index = Number(place);
  if (!game || index < game.closed.length || !click.isMessageComponent())
    return respond(click, (t) => t("questionHasClosed"));
  const question = questionAt(game, index);
  const earlier = attemptFor(game, index, click.user.id);
  if (earlier && !mayAnswerAgain(game, index))
    return respond(click, () => answeredAlready(t, earlier, question, click.user.id));
  const [id, title] = [customId("answer", gameId, index), questionTitle(t, game, index)];
  const hint =
    earlier && takesLastAnswer(game)
      ? t("replacesAnswer", { name: earlier.player.name, answer: shownAnswer(question, earlier) })
      : question.question;
  const { menu, boxes } = cardOf(t, question);
  await click.showModal(
    wantsMenu && menu
      ? menuForm(id, title, { label: t("yourAnswer"), hint }, menu("picks"))
      : answerForm(t, id, title, hint, boxes),
  );
}

/** The buttons on a question's card. Their ids name the game and question, so they outlive a restart. */
export const answerComponents: Record<string, Component> = {
  form: openForm,
  answer: (click, args, app) =>
    takeAnswer(click, args, clip(formText(click), MAX_REPLY_LENGTH), app),
  choice: (click, args, app) => takeAnswer(click, args, args[2] ?? answerIn(click), app),
};
