import { lexicon } from "../../src/base/lexicon.ts";
import { DEFAULT_SETTINGS } from "../../src/quiz/game.ts";
import { countedTotal, doneRecords } from "../../src/quiz/records.ts";
import { startGame, step } from "../../src/quiz/step.ts";
import { dueAt } from "../../src/quiz/timing.ts";

export const person = (id) => ({ id, name: id });

const HOST = { id: "host", name: "Host" };
const SETTINGS = { ...DEFAULT_SETTINGS, seconds: 30, gap: 5 };

export function numbered(size) {
  return Array.from({ length: size }, (_, n) => ({
    kind: "text",
    question: `Question ${n + 1}?`,
    answers: ["right"],
  }));
}

/** A game on a fake clock, on which every card is posted the moment it is asked for. */
export class Table {
  now = 1000;
  effects = [];
  #ids = 0;

  /** `between` is applied to the game after every event. */
  constructor({
    questions = numbered(8),
    between = (game) => game,
    keyHolders = [],
    ...settings
  } = {}) {
    this.between = between;
    this.#take(
      startGame({
        source: "Quiz",
        host: HOST,
        keyHolders,
        seed: 7,
        settings: { ...SETTINGS, ...settings },
        questions: questions.map((question) => ({ kind: "text", ...question })),
      }),
    );
  }

  get phase() {
    return this.game.phase.name;
  }

  get total() {
    return countedTotal(this.game);
  }

  send(event) {
    this.#take(step(this.game, { at: this.now, by: HOST, ...event }, lexicon));
    return this;
  }

  say(name, text, fields) {
    const reply = {
      id: String(++this.#ids),
      at: this.now,
      player: { id: name, name },
      text,
      via: "chat",
      ...fields,
    };
    return this.send({ type: "replies", replies: [reply] });
  }

  /** Founds the team, or asks to join it. */
  ask(name, team) {
    return this.send({ type: "joins", joins: [{ player: person(name), team, at: this.now }] });
  }

  /** The first founds the team, or is in it already, and lets the others in. */
  team(team, founder, ...others) {
    this.ask(founder, team);
    for (const name of others) {
      const places = [this.ask(name, team).game.requests.length - 1];
      this.send({ type: "settle", places, isLetIn: true, by: person(founder) });
    }
    return this;
  }

  /** Lets seconds pass, with a tick wherever one is due. */
  wait(seconds) {
    const end = this.now + seconds * 1000;
    while (dueAt(this.game) <= end) this.advance();
    this.now = end;
    return this;
  }

  /** Goes to the next tick. */
  advance() {
    this.now = Math.max(this.now, dueAt(this.game));
    return this.send({ type: "tick" });
  }

  /** Asks a question, takes `{ name: text }` replies at once, and closes it. */
  round(replies = {}) {
    this.advance();
    for (const [name, text] of Object.entries(replies)) this.say(name, text);
    return this.advance();
  }

  /** How many seconds the last closed question was open. */
  get lastOpenFor() {
    const { openedAt, closesAt } = doneRecords(this.game).at(-1);
    return (closesAt - openedAt) / 1000;
  }

  #take({ game, effects }) {
    this.game = this.between(game);
    this.effects.push(...effects);
    for (const effect of effects) this.send({ type: "posted", effect });
  }
}
