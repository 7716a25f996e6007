import type { Notify } from "../../live/scheduler.ts";
import { occurrenceId } from "../../live/scheduler.ts";
import { translatorIn } from "../../locales/catalogues.ts";
import { cardLanguage } from "../../quiz/options.ts";
import { noticeCard } from "../cards/schedules.ts";
import type { Poster } from "./poster.ts";

export function noticePoster(poster: Poster): Notify {
  return async (guildId, schedule, notice) => {
    await poster.post(
      { guildId, channelId: schedule.channelId },
      noticeCard(translatorIn(cardLanguage(schedule.options)), schedule, notice),
      {
        nonce: `${occurrenceId(schedule)}-${notice.type.slice(0, 3)}`,
        roleId: "roleId" in notice ? notice.roleId : undefined,
      },
    );
  };
}
