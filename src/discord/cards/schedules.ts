import { clip, oneLine } from "../../base/text.ts";
import { shownName } from "../../league/forget.ts";
import type { Notice } from "../../live/scheduler.ts";
import type { Translator } from "../../locales/catalogues.ts";
import { titleOf } from "../../quiz/title.ts";
import type { Schedule } from "../../store/schedules.ts";
import { type Card, COLOR, DESCRIPTION_ROOM, lines, menuRow } from "./card.ts";
import { bold, fit, moment, plain } from "./markdown.ts";

export function scheduleTitle({ title, options }: Schedule): string {
  return titleOf(title, options.title);
}

export function whenText(t: Translator, { at, weekly }: Schedule): string {
  const when = `${moment(at, "F")} (${moment(at, "R")})`;
  return weekly ? t("andEveryWeek", { when }) : when;
}

export function noticeCard(t: Translator, schedule: Schedule, notice: Notice): Card {
  const { host, at } = schedule;
  const quiz = bold(scheduleTitle(schedule), 100);
  switch (notice.type) {
    case "announcement":
      return {
        embeds: [
          {
            color: COLOR.show,
            title: t("nightIsComing"),
            description: t("hostsHere", {
              host: bold(host.name),
              quiz,
              when: whenText(t, schedule),
            }),
          },
        ],
      };
    case "reminder":
      return {
        content: `⏰ ${notice.roleId ? `<@&${notice.roleId}> ` : ""}${t("reminder", { quiz, soon: moment(at, "R") })}`,
      };
    case "cancelled":
      return { content: t("isCancelled", { quiz, when: moment(at, "F") }) };
    case "called-off":
      return {
        content: lines(
          t("isCalledOff", {
            quiz,
            when: moment(at, "F"),
            reason: plain(t(...notice.reason), 500),
          }),
          notice.nextAt !== undefined && t("nextIsOn", { when: moment(notice.nextAt, "F") }),
        ),
      };
  }
}

export function schedulesCard(t: Translator, schedules: Schedule[], content?: string): Card {
  if (schedules.length === 0)
    return {
      content: lines(content, t("noSchedules")),
    };
  const entries = schedules.map(
    (schedule, index) =>
      `**${index + 1}.** ${t("scheduleEntry", { quiz: plain(scheduleTitle(schedule), 40), channel: `<#${schedule.channelId}>`, host: plain(shownName(t, schedule.host.name)) })}\n${whenText(t, schedule)}`,
  );
  const options = schedules.map((schedule, index) => ({
    label: clip(`${index + 1}. ${oneLine(scheduleTitle(schedule))}`, 100),
    value: schedule.id,
  }));
  return {
    content,
    embeds: [
      {
        color: COLOR.show,
        title: t("schedulesTitle"),
        description: fit(entries, String, "\n", DESCRIPTION_ROOM),
      },
    ],
    components: [menuRow("unschedule", t("cancelOne"), options)],
  };
}
