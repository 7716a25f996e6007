const POINTS: Record<string, number> = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12, px: 0.75 };

/** A length such as `2.5cm`, in points. */
export function pointsIn(length = ""): number {
  return Number.parseFloat(length) * (POINTS[length.trim().slice(-2)] ?? 1) || 0;
}
