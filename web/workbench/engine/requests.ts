// What the page can ask of the C++, as web/engine/requests.cpp answers it.
import type { Bounds, Played, Routines, Scene } from "../../viewer/types";

/** A level as it is being edited. It is never changed, only replaced. */
export interface Draft {
  name: string;
  /** The file or pack that it came from. */
  source: string;
  map: Scene;
  /** The other lines of a level file, as typed. */
  settings: Partial<Record<string, string>>;
  gameFields: string;
}

export interface Choices {
  packs: string[];
  games: string[];
  requirements: string[];
  largestSide: number;
}

export interface Description {
  /** As a level file. */
  text: string;
  fileName: string;
  /** The letters of those on offer. */
  blocks: string;
  /** By routine; null for no limit. */
  rooms: (number | null)[];
  largestCount: number;
  rules: string;
}

export interface Proof extends Bounds {
  relaxation: number;
  /** Once the search has ended. */
  audit?: { faults: string[]; remarks: string[]; confirmed: string[]; undecided: string[]; needsGame: boolean };
}

export interface Mark {
  /** Its place among the levels that were sent. */
  level: number | null;
  place: string;
  program: string;
  result: Played["outcome"] | "error";
  size: number | null;
  spare: number | null;
  reason: string;
  others: string[];
}

export interface LevelSummary {
  level: number;
  bounds: Bounds;
  programs: number;
  winners: number;
  optimal: number;
  shortest: number | null;
  median: number | null;
}

export interface Marks {
  columns: string[];
  marks: Mark[];
  levels: LevelSummary[];
  marksCsv: string;
  summaryCsv: string;
}

/** By kind: what is sent, what comes back, and any news on the way. */
export interface Requests {
  choices: [object, Choices, never];
  open: [{ target: string }, { levels: Draft[]; faults: string[] }, never];
  useGame: [{ levels: Draft[]; game: string }, Draft[], never];
  describe: [{ level: Draft }, Description, never];
  play: [{ level: Draft; program: string }, { routines: Routines; played?: Played; refusal?: string }, never];
  examine: [{ level: Draft; seconds: number }, Proof, Proof];
  certificate: [{ level: Draft; proof: Proof }, string, never];
  gameMaps: [{ levels: Draft[] }, string, never];
  grade: [{ levels: Draft[]; sheet: string }, Marks, string];
}

/** The C++ finds it under its name while it answers. */
export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

export type ToWorker = { module: WebAssembly.Module } | { request: object; file?: GivenFile };
export type FromWorker = { news: unknown } | { value: unknown } | { error: string };
