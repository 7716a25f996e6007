import fc from "fast-check";
import { expect, test } from "vitest";
import { creditsOf } from "../../src/league/credits.ts";
import { aliasFrom, withoutPlayer } from "../../src/league/forget.ts";
import { Game } from "../../src/quiz/game.ts";
import { receiptFor } from "../../src/quiz/receipts.ts";
import { doneRecords } from "../../src/quiz/records.ts";
import { unheardReplies } from "../../src/quiz/replies.ts";
import { refusedGroups } from "../../src/quiz/rulings.ts";
import { scorecards } from "../../src/quiz/scorecards.ts";
import { standings } from "../../src/quiz/standings.ts";
import { entrantIdFor } from "../../src/quiz/teams/teams.ts";
import { NEAR, RIGHT, Scorer, WRONG } from "../support/scorer.ts";
import { person, Table } from "../support/table.ts";

const MEMBERS = ["Ana", "Ben", "Cy", "Dee", "Eve"];
const QUESTIONS = Array.from({ length: 4 }, (_, n) => ({ question: `Q${n}?`, answers: [RIGHT] }));
/** After these, the channel has seen the table or been told how it changed. */
const SHOWS_TABLE = ["reveal", "ruling", "award"];

const rowsOf = (game) =>
  scorecards(game).map(({ id, place, points, marks, members }) => ({
    id,
    place,
    points,
    right: marks.replace(/[^Y]/g, "").length,
    members: members?.map((member) => member.id),
  }));

/** A night as its members live it: what they do goes to the game, and to the scorer. */
class Night {
  channel = [];
  forgotten = new Set();
  shown = [];
  #heard = 0;
  #ids = 0;

  constructor({ hasSupplier, ...settings }) {
    this.scorer = new Scorer(settings.style);
    this.table = new Table({
      questions: QUESTIONS,
      keyHolders: hasSupplier ? ["Eve"] : [],
      seconds: 45,
      gap: 4,
      ...settings,
    });
  }

  get game() {
    return this.table.game;
  }

  get closes() {
    return doneRecords(this.game).map(({ closesAt }) => closesAt);
  }

  /** Does one thing, a second after the last. Whoever has been forgotten sits out. */
  act([name, ...args]) {
    if (args.flat(2).some((arg) => this.forgotten.has(arg))) return;
    this.table.wait(1);
    this.notice();
    if (this.table.phase === "over" && name !== "rule") return;
    this[name](...args);
    this.notice(
      (player) => ["move", "remove"].includes(name) || (name === "letAllIn" && player === args[0]),
    );
  }

  notice(isForced = () => false) {
    const { game, scorer, table } = this;
    for (const player of MEMBERS.filter((id) => !this.forgotten.has(id))) {
      const entrant = entrantIdFor(game, player);
      const team = entrant === player ? undefined : entrant;
      if (team !== scorer.teamOf(player, table.now))
        scorer.moves.push({
          player,
          team,
          at: table.now,
          index: doneRecords(game).length,
          isForced: isForced(player),
        });
    }
    const news = table.effects.slice(this.#heard);
    this.#heard = table.effects.length;
    for (const { type, index, verdict, by, place } of news) {
      if (type === "ruling") scorer.rulings.push({ index, verdict, by: by.id });
      if (type === "award") scorer.awards.push({ ...game.awards[place] });
    }
    if (!news.some(({ type }) => SHOWS_TABLE.includes(type))) return;
    this.shown = rowsOf(game);
    this.expectRightTable();
  }

  expectRightTable() {
    const { scorer, closes } = this;
    const expected = scorer.points(closes);
    const rows = Object.fromEntries(rowsOf(this.game).map(({ id, points }) => [id, points]));
    for (const id of Object.keys({ ...expected, ...rows })) {
      const team = rowsOf(this.game).find(({ members }) => members?.includes(id));
      // Someone who has joined a team stands with it, unless they are ahead of it.
      if (team && !(id in rows)) expect(expected[id]).toBeLessThanOrEqual(team.points);
      else expect(rows[id] ?? 0, id).toBe(expected[id] ?? 0);
    }
  }

  write(player, text) {
    const { table, game } = this;
    const index = doneRecords(game).length;
    const reply = {
      id: String(++this.#ids),
      at: table.now,
      player: person(player),
      text,
      via: "chat",
    };
    const isOpen = table.phase === "open" && game.pausedAt === null;
    const stage = table.effects.filter((one) => one.type === "clue" && one.index === index).length;
    return { reply, entry: isOpen && { player, text, at: table.now, index, stage } };
  }

  say(player, text, isHeard = true) {
    const { reply, entry } = this.write(player, text);
    this.channel.push(reply);
    if (isHeard) this.table.send({ type: "replies", replies: [reply] });
    if (entry && this.game.settings.answers === "chat") this.scorer.replies.push(entry);
  }

  answer(player, text) {
    if (this.game.settings.answers === "chat") return this.say(player, text);
    const { reply, entry } = this.write(player, text);
    const form = { ...reply, via: "prompt", index: doneRecords(this.game).length };
    this.table.send({ type: "replies", replies: [form] });
    if (entry && receiptFor(this.game, form).fate !== "late") this.scorer.replies.push(entry);
  }

  guessWrongThrice(player) {
    for (const _ of [1, 2, 3]) this.act(["answer", player, WRONG]);
  }

  ask(player, team) {
    const before = this.game.teams.find(({ name }) => name === team);
    this.table.ask(player, team);
    const isInvited = this.game.requests?.some(
      (one) => one.kind === "invitation" && one.player.id === player,
    );
    const others = before?.members.filter(({ to }) => to === undefined) ?? [];
    if (others.length > 0 && !before.isOpen && !isInvited)
      expect(this.game.teams.find(({ name }) => name === team).members).toEqual(before.members);
  }

  send(by, event) {
    this.table.send({ ...event, by: person(by) });
  }

  letAllIn(by) {
    this.send(by, {
      type: "settle",
      places: [...(this.game.requests ?? []).keys()],
      isLetIn: true,
    });
  }

  move(by, player, team) {
    this.send(by, { type: "move", player: person(player), team });
  }

  remove(by, playerId) {
    this.send(by, { type: "remove", playerId });
  }

  invite(by, player) {
    this.send(by, { type: "invite", people: [person(player)] });
  }

  give(by, player, points) {
    const entrant = entrantIdFor(this.game, player);
    const own = entrant === player ? person(player) : undefined;
    const award = { id: String(++this.#ids), entrant, player: own, points, reason: "Because" };
    this.send(by, { type: "award", award });
  }

  rule(by, index, verdict) {
    if (index >= doneRecords(this.game).length) return;
    const near = refusedGroups(this.game, this.game.records[index]).find(
      ({ text }) => text === NEAR,
    );
    const isAll = near?.attempts.length === this.nearAnswers(index).length;
    // A forgotten player's text is blank, so the host can no longer rule on it.
    if (verdict === "void" || (isAll && this.forgotten.size === 0) || this.scorer.style === "race")
      this.send(by, { type: "ruling", index, verdict, attemptId: near?.attempts[0].id });
  }

  nearAnswers(index) {
    return this.scorer.counted(index, this.closes[index]).filter(({ text }) => text === NEAR);
  }

  forget(player) {
    const alias = aliasFrom(String(this.forgotten.size));
    this.forgotten.add(player);
    this.table.game = withoutPlayer(this.game, player, alias);
    this.shown = JSON.parse(JSON.stringify(this.shown).replaceAll(player, alias));
    this.scorer.rename(player, alias);
  }

  readBack() {
    const history = this.channel.filter(({ player }) => !this.forgotten.has(player.id));
    this.table.send({ type: "replies", replies: unheardReplies(this.game, history) });
  }

  /** The bot is down while these are typed. */
  restart(typed) {
    this.table.game = Game.parse(JSON.parse(JSON.stringify(this.game)));
    for (const [player, text] of typed) {
      this.table.now += 300;
      this.say(player, text, false);
    }
    this.table.send({ type: "recover" });
    this.readBack();
    this.expectReadingBackChangesNothing();
  }

  expectReadingBackChangesNothing() {
    const before = this.game;
    this.readBack();
    expect(this.game).toEqual(before);
  }

  wait(seconds) {
    for (let second = 0; second < seconds; second++) {
      this.table.wait(1);
      this.notice();
    }
  }

  expectFairLeague() {
    const { game, scorer, closes } = this;
    const credits = creditsOf(game, standings(game));
    // In a race, a right answer just after the winner's is an answer too.
    const late = scorer.style === "race" ? 800 : 0;
    const answers = closes.flatMap((closesAt, index) => scorer.counted(index, closesAt + late));
    for (const { id, correct, isWin } of credits) {
      expect(game.keyHolders).not.toContain(id);
      expect(correct, id).toBeLessThanOrEqual(scorer.mostCredit(id, closes));
      if (isWin) expect(answers.some((reply) => scorer.hadHandIn(id, reply))).toBe(true);
    }
    const people = new Set(scorer.replies.map(({ player }) => player));
    if (people.size < 2) expect(credits).toEqual([]);
    // Nor is anything lost: with no teams and no key, credit is what the scorer counts.
    if (game.settings.teams || game.keyHolders.length > 0 || credits.length === 0) return;
    for (const id of ["Ben", "Cy", "Dee"].filter((one) => !this.forgotten.has(one)))
      expect(credits.find((one) => one.id === id)?.correct ?? 0).toBe(
        scorer.mostCredit(id, closes),
      );
  }
}

const member = fc.constantFrom(...MEMBERS);
/** Ana is a host who plays. */
const host = fc.constantFrom("Host", "Ana");
const guess = fc.constantFrom(RIGHT, RIGHT, WRONG, WRONG, NEAR);
const talk = fc.constantFrom("lol", `!${RIGHT}`, `!${WRONG}`, `?${RIGHT}`);
const acts = (weight, name, ...args) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
});
const events = (...types) => fc.constantFrom(...types).map((type) => ({ type }));

const act = fc.oneof(
  acts(40, "answer", member, guess),
  acts(8, "guessWrongThrice", member),
  acts(10, "say", member, talk),
  acts(16, "ask", member, fc.constantFrom("Owls", "Bats")),
  acts(10, "letAllIn", host),
  acts(3, "send", member, events("leave")),
  acts(2, "send", member, fc.constant({ type: "open-team", isOpen: true })),
  acts(2, "invite", member, member),
  acts(2, "remove", member, member),
  acts(6, "move", host, member, fc.constantFrom("team:0", "team:1", undefined)),
  acts(3, "give", host, member, fc.constantFrom(-1, 2)),
  acts(4, "rule", host, fc.nat(3), fc.constantFrom("accept", "accept", "void")),
  acts(1, "forget", fc.constantFrom("Cy", "Dee", "Eve")),
  acts(8, "restart", fc.array(fc.tuple(member, guess), { maxLength: 2 })),
  acts(10, "send", host, events("next")),
  acts(3, "send", host, events("pause", "resume", "resume")),
  acts(4, "wait", fc.nat(20)),
);

const A_TEAM_FORMS = [
  ...["Ana", "Ben", "Cy"].map((id) => ["ask", id, "Owls"]),
  ["letAllIn", "Ana"],
];

test.each([
  { style: "classic", answers: "chat", pace: "timer" },
  { style: "classic", answers: "private", pace: "host" },
  { style: "race", answers: "chat", pace: "timer" },
  { style: "race", answers: "private", pace: "timer" },
  { style: "pub", answers: "private", pace: "host" },
  { style: "pub", answers: "chat", pace: "host" },
])("whatever its members do, a $style night with answers by $answers is fair", (settings) => {
  const options = fc.record({
    teams: fc.constantFrom(true, true, false),
    hasSupplier: fc.boolean(),
  });
  fc.assert(
    fc.property(options, fc.array(act, { maxLength: 150, size: "max" }), (chosen, script) => {
      const night = new Night({ ...settings, ...chosen });
      for (const one of [...(script.length % 2 ? A_TEAM_FORMS : []), ...script]) night.act(one);
      night.act(["send", "Host", { type: "end", ending: "stopped" }]);

      night.expectReadingBackChangesNothing();
      if (night.table.effects.some(({ type }) => type === "reveal"))
        expect(rowsOf(night.game)).toEqual(night.shown);
      night.expectRightTable();
      night.expectFairLeague();
    }),
    { numRuns: 150 },
  );
});
