// Where tiles are drawn: from above, or from one of four corners.
import type { Scene } from "./types";

export type Point = [x: number, y: number];

export interface Angle {
  above: boolean;
  quarters: number;
}

export const TILE = 56;
const RISE = 14;
const PLINTH = 10;
const HIGHEST_LIFT = 5;

/** Small differences stay true, and a cliff is cut down so that it does not flatten all the rest. */
function drawnHeights(scene: Scene): Map<number, number> {
  const heights = new Set(scene.heights.filter((height) => height >= 0));
  for (let height = 0; scene.marks.includes("^") && height <= HIGHEST_LIFT; ++height) heights.add(height);
  const drawn = new Map<number, number>();
  let below: number | undefined;
  let pixels = PLINTH;
  for (const height of [...heights].sort((a, b) => a - b)) {
    pixels += RISE * Math.min(height - (below ?? height), 3);
    drawn.set(height, pixels);
    below = height;
  }
  return drawn;
}

export class Projection {
  private readonly pixels: Map<number, number>;

  constructor(
    readonly scene: Scene,
    readonly angle: Angle,
  ) {
    this.pixels = drawnHeights(scene);
  }

  /** Of a step across the map, in tiles. */
  offset(right: number, down: number): Point {
    if (this.angle.above) return [right * TILE, down * TILE];
    const [u, v] = this.turned(right, down);
    return [(u - v) * 32, (u + v) * 16];
  }

  /** How tall a column of this height is drawn. */
  tall(height: number): number {
    return this.angle.above ? 0 : (this.pixels.get(height) ?? 0);
  }

  /** The middle of a tile's top. */
  centre(tile: number, height: number): Point {
    const [x, y] = this.offset(...this.place(tile));
    return [x, y - this.tall(height)];
  }

  /** Tiles with more of this are drawn later. */
  nearness(tile: number): number {
    const [u, v] = this.turned(...this.place(tile));
    return this.angle.above ? 0 : u + v;
  }

  /** Whether a column in front covers the middle of this tile. */
  hides(tile: number, heights: number[]): boolean {
    const { width } = this.scene;
    const [x, y] = this.place(tile);
    const rises = (u: number, v: number): number => {
      const [right, down] = this.turned(u, v, 4 - this.angle.quarters);
      const height = x + right >= 0 && x + right < width ? heights[(y + down) * width + x + right] : -1;
      return this.tall(height) - this.tall(heights[tile]);
    };
    for (let away = 1; !this.angle.above && away < width; ++away) {
      if (Math.max(rises(away, away), rises(away, away - 1), rises(away - 1, away)) > 32 * away - 16) return true;
    }
    return false;
  }

  /** Left, top, width and height of all that may be drawn. */
  box(): [number, number, number, number] {
    const { heights, marks } = this.scene;
    const tops = heights.map((height, tile) =>
      this.centre(tile, marks[tile] === "^" ? Math.max(height, HIGHEST_LIFT) : height),
    );
    const [side, above, below] = this.angle.above ? [TILE / 2 + 4, TILE / 2 + 4, TILE / 2 + 4] : [38, 54, 22];
    const left = Math.min(...tops.map(([x]) => x)) - side;
    const top = Math.min(...tops.map(([, y]) => y)) - above;
    const right = Math.max(...tops.map(([x]) => x)) + side;
    const bottom = Math.max(...heights.map((_, tile) => this.centre(tile, -1)[1])) + below;
    return [left, top, right - left, bottom - top];
  }

  private place(tile: number): Point {
    return [tile % this.scene.width, Math.floor(tile / this.scene.width)];
  }

  private turned(x: number, y: number, quarters = this.angle.quarters): Point {
    const ways: Point[] = [
      [x, y],
      [-y, x],
      [-x, -y],
      [y, -x],
    ];
    return ways[quarters % 4];
  }
}
