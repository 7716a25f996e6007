import { ButtonStyle } from "discord.js";
import { clip, oneLine } from "../../base/text.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { percentIn } from "../../locales/intl.ts";
import type { Game, Verdict } from "../../quiz/game.ts";
import type { PartsQuestion } from "../../quiz/kinds/parts.ts";
import { markedAttempts } from "../../quiz/marking.ts";
import { type Question, rulesOf } from "../../quiz/question.ts";
import { allRecords, hasLooked, outcomeOf, questionAt } from "../../quiz/records.ts";
import { type Group, refusedGroups } from "../../quiz/rulings.ts";
import { gameTitle } from "../../quiz/title.ts";
import type { HostedGame } from "../../store/games.ts";
import {
  type Button,
  button,
  buttonRows,
  type Card,
  COLOR,
  customId,
  footerOf,
  lines,
  MENU_SIZE,
  menuRow,
  type Row,
  row,
} from "./card.ts";
import { deskButton } from "./desk.ts";
import { bold, fit, plain, prose } from "./markdown.ts";
import { pageLabel, pageOf, pager } from "./pages.ts";

const GROUPS_A_PAGE = 10;

function groupLine(
  t: Translator,
  { text, attempts, isAccepted, granted }: Group,
  question: Question,
): string {
  const names = fit(attempts, ({ player }) => plain(player.name), ", ", 80);
  const share = rulesOf(question).share({ found: [...attempts[0].found, ...granted] });
  const mark = isAccepted || share === 1 ? "✅" : share > 0 ? `🧩 ${percentIn(t, share)}` : "❌";
  return `${mark} ${bold(text, 60)} × ${attempts.length} · ${names}`;
}

/** Each part that a group has not named, to accept or take back. `route` is completed by the pick. */
function partMenu(t: Translator, { parts }: PartsQuestion, groups: Group[], route: string): Row[] {
  const options = groups.flatMap(({ text, attempts: [first], isAccepted, granted }) =>
    parts.flatMap(([name], part) => {
      if (isAccepted || first.found.includes(part)) return [];
      const isGranted = granted.includes(part);
      return {
        label: clip(
          isGranted ? t("takeBackPart", { part: name }) : t("acceptPart", { part: name }),
          100,
        ),
        description: clip(t("inAnswer", { answer: oneLine(text) }), 100),
        value: customId(isGranted ? "refuse" : "accept", first.id, part),
      };
    }),
  );
  return options.length > 0
    ? [menuRow(route, t("acceptOnePart"), options.slice(0, MENU_SIZE))]
    : [];
}

/** With parts, one row of buttons gives way to their menu, which must have room for the page. */
function groupsAPage(question: Question): number {
  if (question.kind !== "parts") return GROUPS_A_PAGE;
  return Math.max(1, Math.min(GROUPS_A_PAGE / 2, Math.floor(MENU_SIZE / question.parts.length)));
}

/** The closed questions around this one. */
function questionMenu(t: Translator, gameId: string, game: Game, index: number): Row {
  const first = Math.max(
    0,
    Math.min(index - Math.floor(MENU_SIZE / 2), game.closed.length - MENU_SIZE),
  );
  const options = game.questions
    .slice(first, Math.min(game.closed.length, first + MENU_SIZE))
    .map(({ question }, offset) => ({
      label: clip(`${first + offset + 1}. ${question}`, 100),
      value: String(first + offset),
    }));
  return menuRow(customId("review", gameId), t("anotherQuestion"), options);
}

export function reviewCard(
  t: Translator,
  { id, game }: HostedGame,
  index: number,
  pageIndex: number,
  askerId: string,
): Card {
  const isOpen = index === game.closed.length;
  const record = isOpen && !hasLooked(game, askerId) ? undefined : allRecords(game)[index];
  if (!record) {
    return {
      content:
        game.closed.length > 0
          ? t("reviewOnlyClosed", { last: game.closed.length })
          : t("nothingToReview"),
    };
  }
  const question = questionAt(game, index);
  const marked = markedAttempts(game, index);
  const { isVoid } = outcomeOf(record);
  const page = pageOf(refusedGroups(game, index), pageIndex, groupsAPage(question));
  const ruling = (
    label: string,
    verdict: Verdict,
    attemptId: string,
    style: Button["style"],
  ): Button =>
    button(clip(label, 80), customId("rule", id, index, page.index, verdict, attemptId), style);
  const groupButtons = page.items.map(({ text, attempts: [first], isAccepted }) =>
    isAccepted
      ? ruling(t("takeBack", { answer: oneLine(text) }), "refuse", first.id, ButtonStyle.Secondary)
      : ruling(t("accept", { answer: oneLine(text) }), "accept", first.id, ButtonStyle.Success),
  );
  return {
    embeds: [
      {
        color: isVoid ? COLOR.quiet : COLOR.gold,
        title: t("reviewTitle", { number: index + 1, quiz: plain(gameTitle(game), 100) }),
        description: lines(
          prose(question.question, 500),
          t("answerIs", { answer: bold(rulesOf(question).solution.join(" | "), 200) }),
          isOpen && (record.isHeld ? t("revealWaits") : t("notRevealedYet")),
          isVoid
            ? t("questionIsVoid")
            : t("judgeAccepted", {
                right: marked.filter(({ judged }) => judged === 1).length,
                all: marked.length,
              }),
          "",
          lines(...page.items.map((group) => groupLine(t, group, question))) || t("nothingRefused"),
        ),
        footer:
          page.items.length > 0 ? footerOf(t("refusedAnswers"), pageLabel(t, page)) : undefined,
      },
    ],
    components: [
      ...buttonRows(groupButtons),
      ...(question.kind === "parts"
        ? partMenu(t, question, page.items, customId("rule", id, index, page.index))
        : []),
      ...pager(t, page, "review", id, index),
      row(
        isVoid
          ? ruling(t("restoreQuestion"), "restore", "", ButtonStyle.Secondary)
          : ruling(t("voidQuestion"), "void", "", ButtonStyle.Danger),
        ...(isOpen
          ? [button(t("refresh"), customId("review", id, index, page.index, "again"))]
          : []),
        ...(game.phase.name === "over" ? [] : [deskButton(t, id)]),
      ),
      ...(game.closed.length > 0 ? [questionMenu(t, id, game, index)] : []),
    ],
  };
}
