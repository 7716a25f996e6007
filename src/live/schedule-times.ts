// Times as hosts type them. What could mean two moments is refused, never guessed.
import { DateTime, Duration } from "luxon";
import { LocalizedError } from "../locales/errors.ts";

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const UNITS = { d: "days", h: "hours", m: "minutes", s: "seconds", w: "weeks" } as const;
const SPAN =
  /(\d+(?:\.\d+)?) ?(?:(w)(?:eeks?)?|(d)(?:ays?)?|(h)(?:ours?|rs?)?|(m)(?:inutes?|ins?)?|(s)(?:econds?|ecs?)?)(?![a-z])/g;
const CLOCK = /(?:^| )(?:at )?(?:(noon)|(\d{1,2})(?:[:.](\d\d))? ?(am|pm)?)(?= |$)/;

type WallTime = {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second?: number;
};

/** The one moment at which the zone's clocks show this time. */
function onlyMoment(typed: string, wall: WallTime, zone: string): number {
  const moment = DateTime.fromObject(wall, { zone });
  if (moment.hour !== wall.hour || moment.minute !== wall.minute)
    throw new LocalizedError("timeIsSkipped", { typed, zone });
  if (moment.getPossibleOffsets().length > 1)
    throw new LocalizedError("timeComesTwice", { typed, zone });
  return moment.toMillis();
}

function afterSpan(typed: string, text: string, now: DateTime): number {
  if (text.replace(SPAN, "").replace(/and|[ ,]/g, "") !== "")
    throw new LocalizedError("timeIsUnreadable", { typed });
  let span = Duration.fromMillis(0);
  for (const [, amount, ...letters] of text.matchAll(SPAN)) {
    span = span.plus({
      [UNITS[letters.find(Boolean) as keyof typeof UNITS]]: Math.min(1e6, Number(amount)),
    });
  }
  return now.plus(span).toMillis();
}

function fromIso(typed: string, text: string, zone: string): number {
  const clock = /[ap]m$/.test(text) ? CLOCK.exec(text) : null;
  const iso = text.slice(0, clock?.index).toUpperCase().replace(" ", "T");
  if (iso.includes("[")) throw new LocalizedError("timeNamesZone", { typed });
  const written = DateTime.fromISO(iso, { zone: "utc" });
  if (!written.isValid) throw new LocalizedError("timeIsNotReal", { typed });
  if (clock)
    return onlyMoment(
      typed,
      { ...written.toObject(), ...timeOfDay(typed, clock) } as WallTime,
      zone,
    );
  if (!iso.includes("T")) throw new LocalizedError("timeLacksHour", { typed });
  return /T.*[Z+-]/.test(iso)
    ? written.toMillis()
    : onlyMoment(typed, written.toObject() as WallTime, zone);
}

function timeOfDay(
  typed: string,
  [, noon, hours = "12", minutes, half]: RegExpExecArray,
): { hour: number; minute: number } {
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (minute > 59 || hour > (half ? 12 : 23) || (half && hour === 0))
    throw new LocalizedError("noTimeOfDay", { typed });
  if (!noon && !half && (minutes === undefined || hours.length < 2)) {
    throw new LocalizedError("timeLacksHalf", { typed });
  }
  return { hour: half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour, minute };
}

function nextOnClock(typed: string, text: string, now: DateTime, zone: string): number {
  const clock = CLOCK.exec(text);
  if (!clock) throw new LocalizedError("timeIsUnreadable", { typed });
  const word = text
    .replace(clock[0], " ")
    .replace(/\b(on|this)\b/g, "")
    .trim();
  if (word.startsWith("next ")) throw new LocalizedError("whichWeek", { typed });
  const weekday = WEEKDAYS.findIndex((name) => word.length >= 3 && name.startsWith(word)) + 1;
  if (!weekday && !["", "today", "tonight", "tomorrow"].includes(word))
    throw new LocalizedError("timeIsUnreadable", { typed });

  const time = timeOfDay(typed, clock);
  if (word === "tonight" && time.hour < 12) throw new LocalizedError("whichNight", { typed });
  const hasPassedToday = time.hour * 60 + time.minute <= now.hour * 60 + now.minute;
  const untilWeekday = (weekday - now.weekday + 7) % 7 || (hasPassedToday ? 7 : 0);
  const days = weekday
    ? untilWeekday
    : Number(word === "tomorrow" || (word === "" && hasPassedToday));
  const { year, month, day } = now.plus({ days });
  return onlyMoment(typed, { year, month, day, ...time }, zone);
}

/** Reads `20:00`, `friday 8pm`, `in 2h` or an ISO time as a moment within the coming year. */
export function parseWhen(typed: string, nowMs: number, zone: string): number {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/([ap])\.m\.?/, "$1m")
    .replace(/,? +/g, " ");
  const now = DateTime.fromMillis(nowMs, { zone });
  const at = text.startsWith("in ")
    ? afterSpan(typed, text.slice(3), now)
    : /^\d{4}-/.test(text)
      ? fromIso(typed, text, zone)
      : nextOnClock(typed, text, now, zone);
  if (at <= nowMs)
    throw new LocalizedError("timeIsPast", { typed, now: now.toFormat("yyyy-LL-dd HH:mm"), zone });
  if (at > now.plus({ years: 1 }).toMillis()) throw new LocalizedError("timeIsFarOff", { typed });
  return at;
}

/** The first weekly repeat of `first` that is later than `after`, at the same time on the clock. */
export function nextWeekly(first: number, after: number, zone: string): number {
  const start = DateTime.fromMillis(first, { zone });
  let weeks = 1;
  while (start.plus({ weeks }).toMillis() <= after) weeks++;
  return start.plus({ weeks }).toMillis();
}

export const REMINDER_LEAD = 15 * 60_000;

/** A quarter of an hour before, or halfway there if the night is sooner than twice that. */
export function reminderTime(at: number, now: number): number {
  return at - Math.min(REMINDER_LEAD, Math.floor((at - now) / 2));
}
