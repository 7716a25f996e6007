import type { Night } from "../../league/night.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { closingLine } from "../../locales/wording.ts";
import type { Attempt } from "../../quiz/game.ts";
import type { Question } from "../../quiz/question.ts";
import { shownAnswer } from "../../quiz/receipts.ts";
import type { Scorecard } from "../../quiz/scorecards.ts";
import { MARK, missedIndexes } from "../../quiz/scorecards.ts";
import type { Card } from "./card.ts";
import { COLOR, DESCRIPTION_ROOM, footerOf, lines } from "./card.ts";
import { bold, plain, prose } from "./markdown.ts";
import type { Page } from "./pages.ts";
import { pageLabel, pageOf, pager, paginate } from "./pages.ts";

const ANSWER_ROOM = 100;

function entryOf(
  t: Translator,
  player: Scorecard,
  index: number,
  asked: Question | undefined,
  said?: Pick<Attempt, "text">,
): string {
  if (!asked) return `**${index + 1}.** ${t("secretForNow")}`;
  const { question, answers } = asked;
  const fate = player.shares[index] ? "🧩" : player.marks[index] === MARK.wrong ? "❌" : "➖";
  return lines(
    `${fate} **${index + 1}.** ${prose(question)}`,
    t("answerIs", { answer: bold(answers[0], 600) }),
    Boolean(said?.text) &&
      said &&
      t("yours", { answer: plain(shownAnswer(asked, said), ANSWER_ROOM) }),
  );
}

/** The indexes of the missed questions on one page, which has room for what the player said to each. */
export function missedPage(
  t: Translator,
  player: Scorecard,
  questions: (Question | undefined)[],
  pageIndex: number,
): Page<number> {
  const indexes = missedIndexes(player.marks);
  const longest = { text: "*".repeat(ANSWER_ROOM) };
  const entries = indexes.map((index) => entryOf(t, player, index, questions[index], longest));
  const sizes = paginate(entries, "\n\n", DESCRIPTION_ROOM).map(
    (text) => text.split("\n\n").length,
  );
  const page = pageOf(
    sizes.map((size) => indexes.splice(0, size)),
    pageIndex,
    1,
  );
  return { ...page, items: page.items.flat() };
}

export function missedCard(
  t: Translator,
  night: Night,
  player: Scorecard,
  questions: (Question | undefined)[],
  page: Page<number>,
  said: Map<number, Attempt>,
): Card {
  const entries = page.items.map((index) =>
    entryOf(t, player, index, questions[index], said.get(index)),
  );
  const hasParts = player.shares.some((share) => share % 1);
  return {
    embeds: [
      {
        color: COLOR.show,
        title: closingLine(t, player.correct, night.total),
        description: entries.join("\n\n") || t("missedNothing"),
        footer:
          entries.length > 0
            ? footerOf(
                t("wrongMark"),
                hasParts && t("partRightMark"),
                t("unansweredMark"),
                pageLabel(t, page),
              )
            : undefined,
      },
    ],
    components: pager(t, page, "missed", night.number),
  };
}
