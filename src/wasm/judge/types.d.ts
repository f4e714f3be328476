export type Format = "p1228" | "p1911" | "b2163";
export type Layout = "grid" | "list";
export interface Board {
  k: number;
  row: number;
  col: number;
}
export interface OutOfRange {
  name: "k" | "row" | "col";
  value: number;
  max: number;
}

/** The kinds of each finding, with their fields. src/judge/report.rs says what they mean. */
export interface FaultKinds {
  "wrong-layout": { format: Format; expected: Layout };
  "wrong-size": { rows: number; cols: number; side: number };
  "wrong-count": { found: number; expected: number; layout: Layout };
  "covered-defect": object;
  "shared-with-defect": { label: string };
  "off-board": { x: number; y: number; shape: number };
  "unknown-shape": { shape: number };
  overlap: { otherLine: number };
  "not-an-l": { label: string; count: number };
  uncovered: { count: number };
  "not-recursive": object;
  "wrong-number": { label: string; expected: number };
}
export interface CauseKinds {
  "row-and-column-swapped": object;
  "counted-from-zero": object;
  "counter-passed-by-value": object;
  "counter-read-after-recursion": object;
  "one-quadrant-recursed": object;
  "missing-offset": object;
  "quadrant-test-off-by-one": { rows: boolean; columns: boolean };
  "shapes-mixed-up": { printed: (number | null)[] };
  "three-lines-per-tile": object;
  "first-tile-like-defect": object;
  "cut-short": object;
}
export interface NoteKinds {
  "other-text": { line: number };
  "last-printout": { line: number };
  packed: { width: number };
  reflowed: object;
  "echo-differs": { echoed: Cell };
}
export interface ReasonKinds {
  "no-answer": object;
  "too-large": object;
  "bad-hint": OutOfRange;
  "not-text": { line: number };
  ragged: { line: number; found: number; expected: number };
  "not-a-board": { line: number; rows: number; cols: number };
  "not-a-number": { line: number; text: string };
  "damaged-tile": { line: number };
  "cells-of-tiles": { line: number };
  elided: { line: number };
  "two-answers": { line: number; other: number };
}
export interface InputErrorKinds {
  "not-three-numbers": object;
  "out-of-range": OutOfRange;
}
export type OneOf<Kinds> = { [Kind in keyof Kinds]: { kind: Kind } & Kinds[Kind] }[keyof Kinds];

export type Fault = OneOf<FaultKinds> & { line: number | null; cells: Cell[] };
export interface WrongCall extends Call {
  order: Order;
  step: string;
  cells: Cell[];
}
export interface Report {
  verdict: "right" | "wrong";
  layout: Layout;
  k: number;
  defect: Cell | null;
  defectGiven: boolean;
  recursive: boolean;
  order: Order | null;
  rowByRow: boolean;
  totals: Record<
    "uncoveredCells" | "overlappingTiles" | "tilesOffBoard" | "unknownShapes" | "badLabels",
    number
  >;
  faults: Fault[];
  causes: OneOf<CauseKinds>[];
  firstWrongCall: WrongCall | null;
  notes: OneOf<NoteKinds>[];
}
/** Some numbered lines of the text, and how many it has in all. */
export interface Quoted {
  lineCount: number;
  excerpts: [number, string][];
}
export interface Unread extends Quoted {
  verdict: "unreadable";
  reason: OneOf<ReasonKinds>;
}
/** The typed arrays are the picture, for `paintChecked` and `checkedCell` alone to read. */
export interface Drawn extends Report, Quoted {
  /** For each fault, the outlines of the listed tiles that it is about. */
  outlines: Mark[][];
  spots: Uint8Array;
  owners: Uint32Array;
  lines: Uint32Array;
  captions: Uint8Array;
  offsets: Uint32Array;
}
