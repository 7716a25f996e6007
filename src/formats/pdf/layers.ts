// What a page paints besides its text, from the back to the front.

import type { getResolvedPDFJS } from "unpdf";
import type { Matrix, Outline, Point } from "../media/geometry.ts";
import { chain, curve, moved, rectangle, SQUARE, stroked, UNMOVED } from "../media/geometry.ts";
import type { Layer } from "../media/views.ts";
import type { PdfPage } from "./drawing.ts";

type Operations = Awaited<ReturnType<typeof getResolvedPDFJS>>["OPS"];
type Arguments = Awaited<ReturnType<PdfPage["getOperatorList"]>>["argsArray"][number];

export interface Painted extends Layer {
  /** For a picture, the name that PDF.js keeps its pixels under, or the pixels. */
  image?: { source: unknown; place: Matrix };
  /** It is a plain shape, such as text may stand on. */
  isPanel?: boolean;
}

interface State {
  matrix: Matrix;
  clips: Outline[];
  colour: string;
  pen: { colour?: string; width: number; opacity: number };
  opacity: number;
  /** That of the groups that it is in. */
  outerOpacity: number;
  isMasked?: boolean;
  isInMask?: boolean;
}

/** A picture's rows run from the top, and a page's measures from the bottom. */
const UPRIGHT = rectangle(0, 1, 1, -1);
/** How many points follow each of PDF.js's path steps: move, line, two curves and close. */
const POINTS_A_STEP = [1, 1, 3, 2, 0];
const MOST_CLIPS = 50;

function outlineOf(steps: ArrayLike<number>): Outline {
  const rings: Point[][] = [];
  for (let at = 0; at < steps.length; ) {
    const step = steps[at++] ?? 0;
    const points = Array.from(
      { length: POINTS_A_STEP[step] ?? 0 },
      (): Point => [steps[at++] ?? 0, steps[at++] ?? 0],
    );
    const ring = rings.at(-1) ?? [];
    if (step === 0) rings.push(points);
    else
      ring.push(...curve([...ring.slice(-1), ...(points.length > 0 ? points : ring.slice(0, 1))]));
  }
  return { rings: rings.filter(({ length }) => length > 1) };
}

const matrixOf = (values?: Iterable<number> | null): Matrix =>
  values ? ([...values] as Matrix) : UNMOVED;

/** Follows a page's operations. */
export class Painter {
  readonly layers: Painted[] = [];
  private state: State;
  private readonly first: State;
  private readonly saved: State[] = [];
  /** Set if the next path clips. */
  private clipRule: Pick<Outline, "isEvenOdd"> | undefined;

  constructor(
    private readonly ops: Operations,
    page: number[],
  ) {
    const pen = { colour: "#000000", width: 1, opacity: 1 };
    this.first = {
      matrix: matrixOf(page),
      clips: [],
      colour: "",
      pen,
      opacity: 1,
      outerOpacity: 1,
    };
    this.state = this.first;
  }

  get colour(): string {
    return this.state.colour;
  }

  follow(operation: number, args: Arguments): void {
    const { ops, state } = this;
    switch (operation) {
      case ops.save:
        this.saved.push(state);
        break;
      case ops.restore:
      case ops.paintFormXObjectEnd:
      case ops.endGroup:
        this.state = this.saved.pop() ?? state;
        break;
      case ops.transform:
        this.move(args);
        break;
      case ops.paintFormXObjectBegin:
        this.saved.push(state);
        this.move(args[0]);
        this.clipToBox(args[1]);
        break;
      case ops.beginGroup: {
        const { smask, bbox, matrix } = args[0];
        this.saved.push(state);
        this.clipToBox(bbox, matrix);
        const outerOpacity = state.outerOpacity * state.opacity;
        this.set({ opacity: 1, outerOpacity, isInMask: state.isInMask || Boolean(smask) });
        break;
      }
      case ops.beginAnnotation:
        this.state = this.first;
        this.clipToBox(args[1]);
        this.move(args[2]);
        this.move(args[3]);
        break;
      case ops.setFillRGBColor:
        this.set({ colour: String(args[0]) });
        break;
      case ops.setFillColorN:
        this.set({ colour: "pattern" });
        break;
      case ops.setStrokeRGBColor:
        this.setPen({ colour: String(args[0]) });
        break;
      case ops.setLineWidth:
        this.setPen({ width: args[0] });
        break;
      case ops.setGState:
        for (const [key, value] of args[0]) {
          if (key === "ca") this.set({ opacity: value });
          if (key === "SMask") this.set({ isMasked: Boolean(value) });
          if (key === "CA") this.setPen({ opacity: value });
          if (key === "LW") this.setPen({ width: value });
        }
        break;
      case ops.clip:
      case ops.eoClip:
        this.clipRule = { isEvenOdd: operation === ops.eoClip };
        break;
      case ops.constructPath:
        this.drawPath(args[0], moved(outlineOf(args[1][0] ?? []), state.matrix));
        break;
      case ops.shadingFill:
        this.paint({ within: [] });
        break;
      case ops.paintImageXObject:
      case ops.paintInlineImageXObject:
        this.paint({
          within: [moved(SQUARE, state.matrix)],
          image: { source: args[0], place: chain(state.matrix, UPRIGHT) },
        });
        break;
      case ops.paintSolidColorImageMask:
      case ops.paintImageMaskXObject:
        this.paint({
          within: [moved(SQUARE, state.matrix)],
          isRough: operation === ops.paintImageMaskXObject,
        });
        break;
    }
  }

  private set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  private setPen(change: Partial<State["pen"]>): void {
    this.set({ pen: { ...this.state.pen, ...change } });
  }

  private move(by?: Iterable<number>): void {
    this.set({ matrix: chain(this.state.matrix, matrixOf(by)) });
  }

  private clip(outline: Outline): void {
    const { clips } = this.state;
    this.set(clips.length < MOST_CLIPS ? { clips: [...clips, outline] } : { isMasked: true });
  }

  private clipToBox(box?: Iterable<number>, matrix?: Iterable<number>): void {
    if (!box) return;
    const [x = 0, y = 0, right = 0, top = 0] = box;
    const place = chain(this.state.matrix, matrixOf(matrix), rectangle(x, y, right - x, top - y));
    this.clip(moved(SQUARE, place));
  }

  private paint(layer: Painted): void {
    const { clips, opacity, outerOpacity, isMasked, isInMask } = this.state;
    if (isInMask) return;
    this.layers.push({
      ...layer,
      within: [...layer.within, ...clips],
      opacity: (layer.opacity ?? opacity) * outerOpacity,
      isRough: layer.isRough || isMasked,
    });
  }

  private drawPath(how: number, outline: Outline): void {
    const { ops, state } = this;
    const isEvenOdd = [ops.eoFill, ops.eoFillStroke, ops.closeEOFillStroke].includes(how);
    const isPanel = how === ops.fill || how === ops.eoFill;
    if (![ops.stroke, ops.closeStroke, ops.endPath].includes(how)) {
      const colour = state.colour === "pattern" ? undefined : state.colour || "#000000";
      this.paint({ within: [{ ...outline, isEvenOdd }], colour, isPanel });
    }
    const { colour, width, opacity } = state.pen;
    const thickness = width * Math.hypot(state.matrix[0], state.matrix[1]);
    if (!isPanel && how !== ops.endPath)
      this.paint({ within: [stroked(outline, thickness)], colour, opacity });
    if (this.clipRule) this.clip({ ...outline, ...this.clipRule });
    this.clipRule = undefined;
  }
}
