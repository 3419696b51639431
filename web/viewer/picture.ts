// One drawing of a map, from one angle, which follows what a run changes.
import { svg } from "./dom";
import type { Point, Projection } from "./projection";
import { markShape, robotShapes, tileShapes } from "./shapes";

/** All that a run changes. */
export interface Moment {
  pose: number;
  lit: Set<number>;
  heights: number[];
}

const moved = ([x, y]: Point): string => `translate(${x}px, ${y}px)`;

export class Picture {
  readonly element = svg("svg");
  readonly robot = svg("g", { class: "robot" });
  /** What a wall hides is shown through it, faintly. */
  private readonly throughWalls = svg("g", { class: "through-walls" });
  private readonly tiles: SVGElement[];
  private readonly drawn: string[] = [];
  private readonly rows = new Map<number, SVGElement>();
  private robotTile = -1;

  constructor(public view: Projection) {
    this.element.setAttribute("viewBox", view.box().join(" "));
    this.tiles = view.scene.heights.map((_, tile) => svg("g", { "data-tile": tile }));
    for (const tile of [...this.tiles.keys()].sort((a, b) => view.nearness(a) - view.nearness(b))) {
      const row = this.rows.get(view.nearness(tile)) ?? this.element.appendChild(svg("g"));
      this.rows.set(view.nearness(tile), row);
      row.append(this.tiles[tile]);
    }
    this.element.append(this.throughWalls);
  }

  /** From above, an edit moves no tile, so a large map need not be drawn anew. False if it must be. */
  adopt(view: Projection): boolean {
    const { angle, scene } = this.view;
    const fits =
      angle.above &&
      view.angle.above &&
      scene.width === view.scene.width &&
      scene.marks.length === view.scene.marks.length;
    if (fits) this.view = view;
    return fits;
  }

  tile(tile: number): SVGElement | undefined {
    return this.tiles[tile];
  }

  /** The robot takes `milliseconds` to get there. */
  show(moment: Moment, milliseconds: number): void {
    this.tiles.forEach((_, tile) => {
      this.drawTile(tile, moment.heights[tile], moment.lit.has(tile));
    });
    this.moveRobot(moment, milliseconds);
    this.drawThroughWalls(moment);
  }

  private drawTile(tile: number, height: number, lit: boolean): void {
    const mark = this.view.scene.marks[tile];
    const key = `${height} ${mark} ${String(lit)}`;
    if (this.drawn[tile] === key) return;
    this.drawn[tile] = key;
    this.tiles[tile].setAttribute(
      "class",
      `tile ${mark === "*" ? (lit ? "lit" : "dark") : mark === "^" ? "elevator" : ""}`,
    );
    this.tiles[tile].style.transform = moved(this.view.centre(tile, height));
    this.tiles[tile].replaceChildren(...tileShapes(this.view, height, mark, lit));
  }

  private moveRobot({ pose, heights }: Moment, milliseconds: number): void {
    const tile = pose >> 2;
    const from = this.robot.style.transform;
    const glides = milliseconds > 0 && from !== "" && !matchMedia("(prefers-reduced-motion)").matches;
    const row = (one: number): SVGElement | undefined => this.rows.get(this.view.nearness(one));
    const leavesNearer = glides && this.view.nearness(this.robotTile) > this.view.nearness(tile);
    row(leavesNearer ? this.robotTile : tile)?.append(this.robot);
    this.robotTile = tile;
    this.robot.replaceChildren(...robotShapes(this.view, pose & 3));
    this.robot.style.transform = moved(this.view.centre(tile, heights[tile]));
    if (!glides) return;
    this.robot.animate([{ transform: from }, { transform: this.robot.style.transform }], milliseconds).onfinish =
      (): void => {
        row(this.robotTile)?.append(this.robot);
      };
  }

  private drawThroughWalls({ pose, lit, heights }: Moment): void {
    const shown: SVGElement[] = [];
    const add = (tile: number, kind: string, shapes: () => SVGElement[]): void => {
      if (!this.view.hides(tile, heights)) return;
      const group = svg("g", { class: kind }, ...shapes());
      group.style.transform = moved(this.view.centre(tile, heights[tile]));
      shown.push(group);
    };
    for (const { index } of this.view.scene.marks.matchAll(/\*/g))
      add(index, "hidden-light", () => [markShape(this.view, "*", lit.has(index))]);
    add(pose >> 2, "robot", () => robotShapes(this.view, pose & 3));
    this.throughWalls.replaceChildren(...shown);
  }
}
