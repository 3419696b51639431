import type { Bounds } from "./types";

export const FACINGS = ["north", "east", "south", "west"];

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function routineName(routine: number): string {
  return routine === 0 ? "MAIN" : `P${routine}`;
}

/** Only a proved optimum is called one. */
export function verdictText(bounds: Bounds): string {
  if (bounds.status === "optimal") return `${counted(bounds.lowerBound, "block")}, proved optimal`;
  if (bounds.status === "unsolvable") return "No program wins";
  if (bounds.size === null)
    return `No winner found yet; there may be none, and none has fewer than ${counted(bounds.lowerBound, "block")}`;
  return `Between ${bounds.lowerBound} and ${bounds.size} blocks, not yet proved`;
}

export function shortVerdict(bounds: Bounds): string {
  if (bounds.status === "optimal") return String(bounds.lowerBound);
  if (bounds.status === "unsolvable") return "none";
  return bounds.size === null ? `${bounds.lowerBound}+ ?` : `${bounds.lowerBound}–${bounds.size} ?`;
}
