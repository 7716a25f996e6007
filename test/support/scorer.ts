// Scores a night from what its members did and saw. It shares no code with the engine.

export const [RIGHT, WRONG, NEAR] = ["lantern", "candle", "lamp"];

const isTalk = (text) => text === "lol" || /^[!?]/.test(text);

export class Scorer {
  /** `{ player, text, at, index, stage }`, in the order of sending. */
  replies = [];
  /** `{ player, team, at, index, isForced }`, with no team for one who left. */
  moves = [];
  /** `{ entrant, points }` */
  awards = [];
  /** `{ index, verdict, by }`. Only the near answer is ever accepted. */
  rulings = [];

  constructor(style) {
    this.style = style;
  }

  teamOf(player, at) {
    return this.moves.findLast((move) => move.player === player && move.at <= at)?.team;
  }

  rename(player, alias) {
    for (const entry of [...this.replies, ...this.moves, ...this.awards, ...this.rulings])
      for (const key of ["player", "entrant", "by"]) if (entry[key] === player) entry[key] = alias;
  }

  /** The replies that count on a question which closed at `closesAt`, each with its entrant. */
  counted(index, closesAt) {
    const replies = this.replies
      .filter((reply) => reply.index === index && reply.at <= closesAt && !isTalk(reply.text))
      .map((reply) => ({ ...reply, entrant: this.teamOf(reply.player, reply.at) ?? reply.player }));
    const kept = [];
    const spent = (id) =>
      kept.filter(({ entrant, player }) => id === entrant || id === player).length;
    const tries = this.style === "race" ? 5 : this.style === "pub" ? Infinity : 1;
    const leftSpentTeam = ({ player, at: sentAt }) =>
      this.moves.some(
        (move) =>
          move.player === player &&
          move.index === index &&
          !move.isForced &&
          move.at <= sentAt &&
          kept.some(
            ({ entrant, at }) => at < move.at && entrant === this.teamOf(player, move.at - 1),
          ),
      );
    for (const reply of replies) {
      const isOut = this.style !== "pub" && leftSpentTeam(reply);
      if (!isOut && spent(reply.entrant) < tries && spent(reply.player) < tries) kept.push(reply);
    }
    if (this.style !== "pub") return kept;

    const hasMovedSince = ({ player, at }) =>
      this.moves.some((move) => move.player === player && at < move.at && move.at <= closesAt);
    return kept.filter(
      (reply) =>
        reply === kept.findLast(({ entrant }) => entrant === reply.entrant) &&
        !hasMovedSince(reply),
    );
  }

  /** The replies that score, over questions that closed at these times. */
  scoring(closes, rulings = this.rulings) {
    return closes.flatMap((closesAt, index) => {
      const isRuled = (verdict) =>
        rulings.some((one) => one.index === index && one.verdict === verdict);
      const right = this.counted(index, closesAt).filter(
        ({ text }) => text === RIGHT || (text === NEAR && isRuled("accept")),
      );
      if (isRuled("void")) return [];
      return this.style === "race" ? right.slice(0, 1) : right;
    });
  }

  points(closes) {
    const points = {};
    const earned = this.scoring(closes).map(({ entrant, stage }) => ({
      entrant,
      points: this.style === "race" ? 3 - stage : 1,
    }));
    for (const one of [...earned, ...this.awards])
      points[one.entrant] = (points[one.entrant] ?? 0) + one.points;
    return points;
  }

  hadHandIn(player, reply) {
    return reply.player === player || this.teamOf(player, reply.at) === reply.entrant;
  }

  /** On how many questions a player, or the team that they were then in, was right. Their own accepting is left out. */
  mostCredit(player, closes) {
    const others = this.rulings.filter(({ by, verdict }) => by !== player || verdict === "void");
    const own = this.scoring(closes, others).filter((reply) => this.hadHandIn(player, reply));
    return new Set(own.map(({ index }) => index)).size;
  }
}
