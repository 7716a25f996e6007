import { lexicon } from "../../src/base/lexicon.ts";
import type { Card } from "../../src/discord/cards/card.ts";
import { customId } from "../../src/discord/cards/card.ts";
import { withMedia } from "../../src/discord/cards/media.ts";
import { practiceCard, verdictText } from "../../src/discord/cards/practice.ts";
import { answerForm } from "../../src/discord/cards/receipt.ts";
import type {
  App,
  Component,
  Request,
  Subcommand,
} from "../../src/discord/interactions/command.ts";
import { subcommand } from "../../src/discord/interactions/naming.ts";
import {
  answerIn,
  respondWithPage,
  showForm,
  translatorOf,
} from "../../src/discord/interactions/respond.ts";
import { secretsFrom } from "../../src/discord/interactions/secrets.ts";
import type { Drill } from "../../src/league/practice.ts";
import { turnOf } from "../../src/league/practice.ts";
import type { Translator } from "../../src/locales/catalogues.ts";
import { readMedia } from "../../src/store/media.ts";
import { noteMastered, readDrills } from "../../src/store/practice.ts";
import type { Transaction } from "../../src/store/store.ts";

async function drillCard(
  t: Translator,
  guild: Transaction,
  drill: Drill | undefined,
  left: number,
  verdict?: string,
): Promise<Card> {
  const card = practiceCard(t, drill, left, verdict);
  if (!drill) return card;
  return withMedia(
    card,
    drill.question,
    "question",
    await readMedia(guild, drill.question, "question"),
  );
}

async function openDrills(request: Request, guild: Transaction, app: App): Promise<Drill[]> {
  const drills = await readDrills(guild, request.user.id);
  const isSecret = await secretsFrom(request, app);
  return drills.filter(({ question }) => !isSecret(question));
}

function begin(request: Request, app: App): Promise<void> {
  return respondWithPage(request, app, async (guild, t) => {
    const drills = await openDrills(request, guild, app);
    return drillCard(t, guild, drills[0], drills.length);
  });
}

/** A run keeps no state: each button names its question, and the next follows from that. */
const answer: Component = (click, [id, letter], app) =>
  respondWithPage(click, app, async (guild, t) => {
    const drills = await openDrills(click, guild, app);
    const index = drills.findIndex((drill) => drill.id === id);
    const drill = drills[index];
    if (!drill) return drillCard(t, guild, drills[0], drills.length, t("drillIsGone"));
    const { share } = turnOf(drill).answer(letter ?? answerIn(click), lexicon);
    const isRight = share === 1;
    if (isRight)
      await app.store.transact(click.guildId, (own) => noteMastered(own, click.user.id, drill));
    return drillCard(
      t,
      guild,
      drills[index + 1],
      drills.length - Number(isRight),
      verdictText(t, drill, share),
    );
  });

export const practice: Subcommand = {
  data: subcommand("practice", "aboutPractice"),
  execute: begin,
  components: {
    practice: (click, _, app) => begin(click, app),
    drill: answer,
    "drill-form"(click, [id = "", boxes = 1]) {
      const t = translatorOf(click);
      return showForm(
        click,
        answerForm(t, customId("drill", id), t("practice"), t("practiceHint"), Number(boxes)),
      );
    },
  },
};
