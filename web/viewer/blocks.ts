// How blocks look and what they are called.
import { html, svg } from "./dom";
import type { Routines } from "./types";
import { routineName } from "./words";

export interface Face {
  name: string;
  /** Strokes on a square of 24. */
  icon: string;
  kind: "move" | "light" | "call" | "repeat";
}

const ACTIONS: Record<string, Face> = {
  F: { name: "Forward", icon: "M12 21V4M5 11l7-7 7 7", kind: "move" },
  L: { name: "Left", icon: "M18 21v-7a5 5 0 0 0-5-5H4M9 4 4 9l5 5", kind: "move" },
  R: { name: "Right", icon: "M6 21v-7a5 5 0 0 1 5-5h9M15 4l5 5-5 5", kind: "move" },
  J: { name: "Jump", icon: "M2 21h10v-5h10M5 17C5 3 17 1 18 11M14 8l4 4 3-5", kind: "move" },
  X: { name: "Light", icon: "M9 17h6M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8", kind: "light" },
};

export function faceOf(block: string): Face {
  if (block === ")") return { name: "End", icon: "M9 4h6v16H9", kind: "repeat" };
  if (block.endsWith("(")) {
    const name = block === "(" ? "Repeat" : `${parseInt(block)} times`;
    return {
      name,
      icon: "M4 12V9a3 3 0 0 1 3-3h12M16 2l4 4-4 4M20 12v3a3 3 0 0 1-3 3H5M8 22l-4-4 4-4",
      kind: "repeat",
    };
  }
  return ACTIONS[block] ?? { name: `Do P${block}`, icon: "M4 4h16v16H4zM10 8l6 4-6 4z", kind: "call" };
}

export function drawRoutines(parent: HTMLElement, routines: Routines): void {
  parent.replaceChildren();
  routines.forEach((blocks, routine) => {
    if (blocks.length === 0) return;
    const row = html("div", { class: "blocks" });
    for (const block of blocks) {
      const { name, icon, kind } = faceOf(block);
      const picture = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon }));
      row.append(html("span", { class: `block ${kind} ${block === ")" ? "end" : ""}` }, picture, name));
    }
    parent.append(html("div", { class: "routine" }, html("b", {}, routineName(routine)), row));
  });
}

/** `running` counts the blocks as steps do. */
export function markRunning(parent: HTMLElement, running: number): void {
  parent.querySelectorAll(".block:not(.end)").forEach((block, at) => {
    block.ariaCurrent = at === running ? "step" : null;
  });
}
