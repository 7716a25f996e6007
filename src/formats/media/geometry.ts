// Places and outlines on a page, with y downwards.

export type Point = [x: number, y: number];
/** As a canvas takes it. */
export type Matrix = [number, number, number, number, number, number];

export interface Outline {
  rings: Point[][];
  isEvenOdd?: boolean;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];
export const SQUARE: Outline = {
  rings: [
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ],
  ],
};
const STEPS = Array.from({ length: 9 }, (_, step) => step / 8);

/** Takes the unit square to a rectangle. */
export function rectangle(x: number, y: number, width: number, height: number): Matrix {
  return [width, 0, 0, height, x, y];
}

/** Clockwise, in radians. */
export function rotation(angle: number): Matrix {
  return [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0];
}

/** The last is applied first. */
export function chain(...matrices: Matrix[]): Matrix {
  return matrices.reduce(([a, b, c, d, x, y], [e, f, g, h, u, v]) => [
    a * e + c * f,
    b * e + d * f,
    a * g + c * h,
    b * g + d * h,
    a * u + c * v + x,
    b * u + d * v + y,
  ]);
}

export function inverse([a, b, c, d, x, y]: Matrix): Matrix {
  const size = a * d - b * c;
  return [d, -b, -c, a, c * y - d * x, b * x - a * y].map((value) => value / size) as Matrix;
}

export function moved(outline: Outline, [a, b, c, d, u, v]: Matrix): Outline {
  const move = ([x, y]: Point): Point => [a * x + c * y + u, b * x + d * y + v];
  return { ...outline, rings: outline.rings.map((ring) => ring.map(move)) };
}

function boxAround({ rings }: Outline): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const ring of rings)
    for (const [x, y] of ring) {
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
  return box;
}

export function overlap(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** A box around the part that the outlines share. */
export function boxOf(outlines: Outline[]): Box {
  const everywhere = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  return outlines.map(boxAround).reduce(overlap, everywhere);
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

/** Whether an outline is an upright rectangle, so that its box says all. */
export function isBox(outline: Outline): boolean {
  const [ring = [], ...others] = outline.rings;
  const area = ring.reduce((sum, [x, y], place) => {
    const [nextX, nextY] = ring[(place + 1) % ring.length] ?? [x, y];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
  return others.length === 0 && Math.abs(area) > 0.9999 * areaOf(boxAround(outline));
}

/** The unit square with round corners. Radii of a half make an ellipse. */
export function roundedSquare(across: number, down: number): Outline {
  const corner = (quarter: number): Point[] =>
    STEPS.map((step) => {
      const angle = ((quarter + step) * Math.PI) / 2;
      return [
        (quarter % 3 === 0 ? 1 - across : across) + across * Math.cos(angle),
        (quarter < 2 ? 1 - down : down) + down * Math.sin(angle),
      ];
    });
  return { rings: [[0, 1, 2, 3].flatMap(corner)] };
}

/** Points along a Bézier curve. */
export function curve(controls: Point[]): Point[] {
  const at = (points: Point[], step: number): Point[] =>
    points.length < 2
      ? points
      : at(
          points.slice(1).map(([x, y], place) => {
            const [fromX, fromY] = points[place] ?? [x, y];
            return [fromX + (x - fromX) * step, fromY + (y - fromY) * step];
          }),
          step,
        );
  return controls.length < 3 ? controls.slice(1) : STEPS.flatMap((step) => at(controls, step));
}

/** What a pen of this width inks along an outline's lines. */
export function stroked({ rings }: Outline, width: number): Outline {
  const band = ([x, y]: Point, [toX, toY]: Point): Point[][] => {
    const length = Math.hypot(toX - x, toY - y);
    const place = chain(
      rectangle(x, y, 1, 1),
      rotation(Math.atan2(toY - y, toX - x)),
      rectangle(-width / 2, -width / 2, length + width, width),
    );
    return moved(SQUARE, place).rings;
  };
  return {
    rings: rings.flatMap((ring) => ring.flatMap((to, place) => band(ring[place - 1] ?? to, to))),
  };
}
