import { sum } from "../../src/base/lists.ts";
import { clip, oneLine } from "../../src/base/text.ts";
import { lines, row } from "../../src/discord/cards/card.ts";
import { tidyButton } from "../../src/discord/cards/check.ts";
import { bold } from "../../src/discord/cards/markdown.ts";
import type { Slash, Subcommand } from "../../src/discord/interactions/command.ts";
import { nameOfFile, readAttachment } from "../../src/discord/interactions/download.ts";
import { isManager } from "../../src/discord/interactions/member-rights.ts";
import { named, subcommand } from "../../src/discord/interactions/naming.ts";
import { personOf, respond } from "../../src/discord/interactions/respond.ts";
import { bundledPackNames } from "../../src/formats/packs/packs.ts";
import { requirePlayable } from "../../src/formats/read-quiz.ts";
import { amissIn } from "../../src/formats/reading.ts";
import { LocalizedError } from "../../src/locales/errors.ts";
import { isForgotten } from "../../src/quiz/people.ts";
import { findSaved, packName, QUOTA, type SavedQuiz, writeSaved } from "../../src/store/library.ts";
import { mayManage } from "../options/quiz.ts";

const MAX_NAME_LENGTH = 50;

/** Returns the quiz that is being replaced, if there is one. */
function checkRights(
  slash: Slash,
  name: string,
  bytes: number,
  all: SavedQuiz[],
): SavedQuiz | undefined {
  const existing = all.find((saved) => saved.name === name);
  if (existing && !mayManage(slash, existing)) {
    throw new LocalizedError("nameIsTaken", { quiz: name, owner: existing.owner.name });
  }
  const own = all.filter((saved) => saved.owner.id === slash.user.id && saved !== existing);
  const isOver =
    (!existing && own.length >= QUOTA.perMember) ||
    bytes + sum(own.map((saved) => saved.bytes)) > QUOTA.mebibytesPerMember * 2 ** 20;
  if (isOver && !isManager(slash)) {
    throw new LocalizedError("membersLibraryIsFull", {
      quizzes: QUOTA.perMember,
      mebibytes: QUOTA.mebibytesPerMember,
    });
  }
  return existing;
}

export const save: Subcommand = {
  data: subcommand("save", "aboutSave")
    .addAttachmentOption((option) => named(option, "file", "aboutFile").setRequired(true))
    .addStringOption((option) => named(option, "name", "aboutName").setMaxLength(MAX_NAME_LENGTH))
    .addBooleanOption((option) => named(option, "open", "aboutOpen")),

  execute: (slash, app) =>
    respond(slash, async (t) => {
      const attachment = slash.options.getAttachment("file", true);
      const name = clip(
        packName(
          oneLine(slash.options.getString("name") ?? nameOfFile(attachment).replace(/\.\w+$/, "")),
        ),
        MAX_NAME_LENGTH,
      );
      if (!name) throw new LocalizedError("quizNeedsName");
      // A quiz that was saved before a pack took its name can still be replaced.
      const isNew = !(await app.store.inspect(slash.guildId, (guild) => findSaved(guild, name)));
      if (isNew && (await bundledPackNames()).includes(name))
        throw new LocalizedError("nameIsBundled", { name });

      const file = await readAttachment(slash, attachment, app.apiUrl);
      const { questions, problems } = file;
      const { doubted } = amissIn(file);
      requirePlayable(file);
      const asker = { guildId: slash.guildId, memberId: slash.user.id };
      let replaced: SavedQuiz | undefined;
      const { isOpen } = await writeSaved(app.store, asker, name, file, (bytes, all) => {
        replaced = checkRights(slash, name, bytes, all);
        return {
          name,
          owner: replaced && !isForgotten(replaced.owner.id) ? replaced.owner : personOf(slash),
          savedBy: slash.user.id,
          isOpen: slash.options.getBoolean("open") ?? replaced?.isOpen ?? false,
          questions: questions.length,
          bytes,
        };
      });
      const content = lines(
        replaced
          ? t("replacedQuiz", { quiz: bold(name), questions: questions.length })
          : t("savedQuiz", { quiz: bold(name), questions: questions.length }),
        doubted > 0 && t("heldBack", { count: doubted }),
        t("pickItAsPack"),
        isOpen ? t("anyoneMayStart") : t("onlyOwnerMayStart"),
        problems.length > 0 && t("fileHasProblems", { problems: problems.length }),
      );
      return { content, components: [row(tidyButton(t("tidyCopy"), name))] };
    }),
};
