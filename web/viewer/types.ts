// What the C++ hands over, as web/engine/scenes.cpp writes it.

/** Tiles go row by row. A pose is 4 * tile + facing, clockwise from north. */
export interface Scene {
  width: number;
  /** Negative on a hole. */
  heights: number[];
  /** A character a tile: "*" a light, "^" an elevator, " " neither. */
  marks: string;
  start: number;
}

/** MAIN and each procedure. A block is a letter, a repeat such as "5(", or the ")" that ends one. */
export type Routines = string[][];

export interface Steps {
  /** By step: which block, counted through all routines, and the pose after it. */
  blocks: number[];
  poses: number[];
  /** The presses that did something, and what the robot's tile was afterwards. */
  presses: [step: number, lit: number, height: number][];
  blocked: number[];
  periodStarts: number[];
}

export interface Played {
  text: string;
  routines: Routines;
  size: number;
  outcome: "wins" | "ends" | "loops";
  periods: number;
  account: string;
  /** Whether the steps go to the end of the run. */
  whole: boolean;
  steps: Steps;
}

export interface Bounds {
  status: "optimal" | "unsolvable" | "bounded";
  lowerBound: number;
  /** The shortest winner found. */
  program: string | null;
  size: number | null;
  method: string;
}
