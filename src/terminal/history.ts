import { readEnv } from "../base/env.ts";
import { UsageError } from "../base/errors.ts";
import { count, oneLine } from "../base/text.ts";
import { playersOf } from "../league/credits.ts";
import type { Night } from "../league/night.ts";
import { allNights } from "../store/nights.ts";
import { withStore } from "../store/open.ts";
import { upgrade } from "../store/upgrade.ts";
import { print, printJson } from "./console.ts";

/** The public shape, spelled out so that the stored one stays free to change. */
function toJson({ number, quiz, difficulty, total, endedAt, table }: Night): object {
  const teams = table.flatMap(({ name, members, correct, points, place }) =>
    members
      ? [{ name, members: members.map(({ id, name }) => ({ id, name })), correct, points, place }]
      : [],
  );
  return {
    number,
    quiz,
    difficulty,
    total,
    ended: new Date(endedAt).toISOString(),
    players: playersOf(table).map(({ id, name, correct, points, place, team }) => ({
      id,
      name,
      correct,
      points,
      place,
      team,
    })),
    teams: teams.length > 0 ? teams : undefined,
  };
}

function printNight({ number, quiz, difficulty, total, endedAt, table }: Night): void {
  const day = new Date(endedAt).toLocaleDateString("en-CA");
  print(
    `Night ${number}, ${day}: ${oneLine(quiz)}, ${count(total, "question")}, difficulty ${difficulty}`,
    "bold",
  );
  for (const { place, name, members, correct, points } of table) {
    const who = members ? `${name} (${members.map((member) => member.name).join(", ")})` : name;
    print(
      `${String(place).padStart(4)}. ${oneLine(who)}  ${correct}/${total}${points === correct ? "" : `  ${count(points, "point")}`}`,
    );
  }
}

export async function history({
  guild: guildId,
  json,
}: {
  guild: string;
  json?: boolean;
}): Promise<void> {
  if (!/^\d+$/.test(guildId)) {
    throw new UsageError(
      "--guild takes a server's id, which is all digits. In Discord, switch on Developer Mode, then right-click the server and choose Copy Server ID.",
    );
  }
  await withStore(readEnv().storeUrl, async (store) => {
    await upgrade(store);
    const nights = await store.inspect(guildId, allNights);
    if (json) printJson(nights.map(toJson));
    else if (nights.length === 0) print(`This store has no finished night for guild ${guildId}.`);
    else nights.forEach(printNight);
  });
}
