// What each tool does to a map.
import type { Scene } from "../../viewer/types";

export const TOOLS = ["Raise", "Lower", "Light", "Elevator", "Hole", "Start"] as const;
export type Tool = (typeof TOOLS)[number];

export function blankMap(): Scene {
  return { width: 5, heights: Array<number>(25).fill(0), marks: "*".padStart(13).padEnd(25), start: 4 * 10 + 1 };
}

export function withTile(map: Scene, tile: number, height: number, mark = map.marks[tile]): Scene {
  return {
    ...map,
    heights: map.heights.map((old, one) => (one === tile ? height : old)),
    marks: map.marks.slice(0, tile) + mark + map.marks.slice(tile + 1),
  };
}

export function applied(map: Scene, tool: Tool, tile: number): Scene {
  const height = map.heights[tile];
  const solid = Math.max(0, height);
  const toggled = (mark: string): Scene => withTile(map, tile, solid, map.marks[tile] === mark ? " " : mark);
  switch (tool) {
    case "Raise":
      return withTile(map, tile, height + 1);
    case "Lower":
      return height > 0 ? withTile(map, tile, height - 1) : map;
    case "Light":
      return toggled("*");
    case "Elevator":
      return toggled("^");
    case "Hole":
      return withTile(map, tile, height < 0 ? 0 : -1, " ");
    case "Start":
      // On its own tile, the robot turns.
      return { ...withTile(map, tile, solid), start: 4 * tile + ((map.start + (map.start >> 2 === tile ? 1 : 0)) & 3) };
  }
}

/** Keeps the top left. */
export function resized(map: Scene, width: number, rows: number): Scene {
  const old = Array.from({ length: width * rows }, (_, tile) =>
    tile % width < map.width ? Math.floor(tile / width) * map.width + (tile % width) : Infinity,
  );
  const start = map.start >> 2;
  const column = Math.min(start % map.width, width - 1);
  const row = Math.min(Math.floor(start / map.width), rows - 1);
  return {
    width,
    heights: old.map((tile) => map.heights.at(tile) ?? 0),
    marks: old.map((tile) => map.marks.at(tile) ?? " ").join(""),
    start: 4 * (row * width + column) + (map.start & 3),
  };
}
