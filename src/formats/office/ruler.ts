/** The widths of a sheet's columns, or the heights of its rows, counted from 0. */
export class Ruler {
  /** In order, each with how far those before it have moved it from its usual start. */
  private readonly runs: { from: number; to: number; size: number; shift: number }[] = [];

  constructor(private readonly usual: number) {}

  /** `to` is the first that is not meant. Runs are set in order. */
  set(from: number, to: number, size: number): void {
    this.runs.push({ from, to, size, shift: this.startOf(from) - from * this.usual });
  }

  startOf(index: number): number {
    const run = this.runs.findLast(({ from }) => !(from > index));
    if (!run) return index * this.usual;
    const { from, to, size, shift } = run;
    return index * this.usual + shift + (Math.min(index, to) - from) * (size - this.usual);
  }
}
